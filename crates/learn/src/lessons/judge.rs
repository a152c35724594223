//! Which moves are right, and how O punishes the others. Searches here are of 3×3 boards and
//! short endgames, so they need no slices.

use std::sync::Arc;

use noughts_board::{Cell, CellSet, Game, Outcome};
use noughts_search::{
    Findings, Goal, Inquiry, Level, MoveSearch, Opponent, Player, Progress, Value,
};

use crate::lessons::Aim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The reply wins.
    Loses,
    /// The reply wins by force, a few moves later.
    Trapped,
    /// X could have won, and now cannot.
    LetsWinGo,
    /// It sent O to another small board.
    WrongBoard,
    /// It let O choose among the small boards.
    FreeMove,
    /// It won no small board.
    NoBoard,
    /// The reply wins a small board.
    GivesBoard,
    /// It made no fork.
    NoFork,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cell: Cell,
    /// The mark that went with it.
    pub vanished: Option<Cell>,
    pub fault: Fault,
    /// The moves that show it up, O's first.
    pub line: Vec<Cell>,
}

pub fn right_moves(game: &Game, aim: Aim, opponent: &dyn Opponent) -> CellSet {
    let those = |is_right: &dyn Fn(&Game) -> bool| {
        let moves = game.legal_moves().iter();
        moves.filter(|&cell| is_right(&after(game, cell))).collect()
    };
    match aim {
        Aim::Win => game.position().winning_moves(),
        Aim::Hold | Aim::PlayOut => {
            let findings = prove(game, Goal::Values, opponent);
            let keeps_value = |&cell: &Cell| findings.of(cell).value == findings.value();
            game.legal_moves().iter().filter(keeps_value).collect()
        }
        Aim::SendTo(place) => {
            those(&|next| next.position().confined_to().map(|it| it.place) == place.parse().ok())
        }
        Aim::WinBoard => those(&has_won_board),
        Aim::GiveNoBoard => those(&|next| board_winner(next).is_none()),
        Aim::Confine => those(&|next| next.position().confined_to().is_some()),
        Aim::GiveNoWin => those(&|next| next.position().winning_moves().is_empty()),
        Aim::GiveNoFork => those(&|next| next.position().forks().is_empty()),
        Aim::Fork => game.position().forks(),
    }
}

/// `cell` is legal, but not right.
pub fn punish(game: &Game, aim: Aim, cell: Cell, opponent: &Arc<dyn Opponent>) -> Mistake {
    let missed_fork = game.position().forks().iter().next();
    let mut game = after(game, cell);
    let (plies, win) = (game.moves().len(), game.position().winning_moves());
    let vanished = game.vanished();
    let any = game.legal_moves().iter().next();
    let (fault, reply) = match aim {
        _ if !win.is_empty() => (Fault::Loses, win.iter().next()),
        Aim::SendTo(_) => (Fault::WrongBoard, any),
        Aim::Confine => (Fault::FreeMove, board_winner(&game).or(any)),
        Aim::WinBoard => (Fault::NoBoard, any),
        Aim::Fork => (Fault::NoFork, missed_fork.or(any)),
        Aim::GiveNoFork => (Fault::Trapped, game.position().forks().iter().next()),
        Aim::GiveNoBoard => (Fault::GivesBoard, board_winner(&game)),
        _ => match prove(&game, Goal::Value, &**opponent).value() {
            Value::Win => (Fault::Trapped, best_move(&game, opponent)),
            _ => (Fault::LetsWinGo, best_move(&game, opponent)),
        },
    };
    let mut next = reply;
    while let Some(cell) = next {
        game = after(&game, cell);
        next = match (fault, aim) {
            (Fault::Trapped, Aim::GiveNoFork) => win_or_block(&game),
            (Fault::Trapped, _) => best_move(&game, opponent),
            _ => None,
        };
    }
    let line = game.moves()[plies..].to_vec();
    Mistake {
        cell,
        vanished,
        fault,
        line,
    }
}

/// The soonest win or the longest defence. In a draw it is Master's, which sets traps.
pub fn best_move(game: &Game, opponent: &Arc<dyn Opponent>) -> Option<Cell> {
    let findings = prove(game, Goal::Everything, &**opponent);
    match findings.value() {
        Value::Draw => masters_move(game, opponent),
        _ => findings.best(),
    }
}

/// It is always the same.
pub fn masters_move(game: &Game, opponent: &Arc<dyn Opponent>) -> Option<Cell> {
    let master = Player::new(Level::Master, opponent.clone());
    MoveSearch::new(game, master, 0).map(MoveSearch::finish)
}

/// Enough to play a fork out, on a board too large to be solved.
fn win_or_block(game: &Game) -> Option<Cell> {
    let position = game.position();
    (position
        .winning_moves()
        .iter()
        .chain(position.threats().cells))
    .next()
}

fn prove(game: &Game, goal: Goal, opponent: &dyn Opponent) -> Findings {
    let mut inquiry = Inquiry::new(game, opponent);
    inquiry.pursue(goal, u64::MAX);
    while inquiry.step(u32::MAX) == Progress::Working {}
    inquiry.findings()
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).expect("the move is legal");
    next
}

fn has_won_board(game: &Game) -> bool {
    let mover = game.position().turn().other();
    (game.closed_region()).is_some_and(|board| board.outcome == Some(Outcome::Win(mover)))
}

/// A move with which the side to move wins a small board.
fn board_winner(game: &Game) -> Option<Cell> {
    (game.legal_moves().iter()).find(|&cell| has_won_board(&after(game, cell)))
}
