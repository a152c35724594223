use noughts_board::{Cell, Game};
use noughts_search::{Findings, Goal, Inquiry, Opponent, Progress, Value};

use crate::puzzles::rounds::Rounds;

/// Whether a move is right has no budget, as its depth is bounded. Why it is wrong has this one
/// for each stage, on a board of up to `SMALL_BOARD` cells.
const EXPLANATION_BUDGET: u64 = 200_000;
const SMALL_BOARD: u64 = 36;
/// A reply that wins within so many more moves is found first, as it is the easiest to follow.
const PLAIN_WIN: u8 = 2;

/// What is proven about a move that does not win in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The reply wins for O, at once or by force.
    Loses,
    /// After the reply, X can no longer force a win.
    LetsWinGo,
    /// X still wins, but needs more moves.
    TooSlow,
    /// After the reply X cannot win in time; whether it could later is not proven.
    NotInTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The wrong move.
    pub cell: Cell,
    /// `None` if that move ended the game in a draw.
    pub reply: Option<Cell>,
    pub fault: Fault,
}

/// O's best reply to a move, and what is wrong with the move, if anything.
pub type Ruling = (Option<Cell>, Option<Fault>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Defend,
    Punish,
    Evaluate,
}

/// The search that rules on one move of X's.
pub struct Judge {
    rounds: Rounds,
    budget: u64,
    moves_left: u8,
    stage: Stage,
}

impl Judge {
    /// `game` ends with the move, which is no win, and X has so many left after it.
    pub fn new(game: &Game, moves_left: u8, opponent: &dyn Opponent) -> Judge {
        // A larger board has dearer nodes, and far less that they could prove.
        let cells = SMALL_BOARD.max(game.rules().cells().len() as u64);
        let budget = EXPLANATION_BUDGET * SMALL_BOARD.pow(2) / cells.pow(2);
        // Even when X is out of moves, the reply should not walk into a threat.
        let goal = Goal::Losses(moves_left.max(1));
        Judge {
            rounds: Rounds::new(Inquiry::new(game, opponent), goal, budget),
            budget,
            moves_left,
            stage: Stage::Defend,
        }
    }

    pub fn step(&mut self, nodes: u32) -> Progress<Ruling> {
        let (stage, left) = (self.stage, self.moves_left);
        let is_enough = |it: &Findings| stage != Stage::Defend || refutation(it, left).is_some();
        let Progress::Done(findings) = self.rounds.step(nodes, is_enough) else {
            return Progress::Working;
        };
        let Some(best) = findings.best() else {
            return Progress::Done((None, Some(Fault::LetsWinGo)));
        };
        let Some(reply) = refutation(&findings, left) else {
            return Progress::Done((Some(best), None));
        };
        let goal;
        (self.stage, goal) = match stage {
            Stage::Defend => (Stage::Punish, Goal::Wins(findings.moves(), PLAIN_WIN)),
            Stage::Punish => (Stage::Evaluate, Goal::Value),
            Stage::Evaluate => return Progress::Done((Some(reply), Some(fault(&findings, reply)))),
        };
        self.rounds.pursue(goal, self.budget);
        Progress::Working
    }
}

/// A reply that is proven to outlast X's moves: the best, if that is one.
fn refutation(findings: &Findings, moves_left: u8) -> Option<Cell> {
    let mut replies = findings.best().into_iter().chain(findings.moves());
    replies.find(|&reply| findings.survives(reply, moves_left))
}

fn fault(findings: &Findings, reply: Cell) -> Fault {
    match findings.value() {
        Value::Win => Fault::Loses,
        Value::Loss => Fault::TooSlow,
        _ if findings.is_safe(reply) => Fault::LetsWinGo,
        _ => Fault::NotInTime,
    }
}
