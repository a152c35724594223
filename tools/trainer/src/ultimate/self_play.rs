use noughts_board::{Mark, Position};
use noughts_ultimate::training::{Board, Move, PROVEN, Ranked, Ranking, Search, log_odds, plain};
use rand::{RngExt, seq::IteratorRandom};
use rand_pcg::Pcg32;

/// A game opens with up to so many random moves.
const RANDOM_PLIES: u8 = 8;
/// How often a later move is random too, so that the network meets lopsided games.
const LAPSES: f64 = 0.04;
/// How much of a position's target comes from the next one's, and not from its own search.
const HINDSIGHT: f32 = 0.7;

/// A position, and what the network should say of it.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    /// The share of the points that its mover can expect.
    pub points: f32,
    /// The log-odds that its search came to.
    pub searched: f32,
}

pub struct Turn {
    pub played: Move,
    /// That of the search's choice.
    pub score: i32,
    /// Whether another move was played.
    pub is_lapse: bool,
}

pub fn start() -> Board {
    Board::new(&Position::new(noughts_ultimate::RULES, Mark::X))
}

pub fn random_move(board: &Board, random: &mut Pcg32) -> Move {
    board.moves().choose(random).expect("the game is not over")
}

pub fn best_move(search: &mut Search, board: Board, nodes: u64) -> Ranked {
    let moves: Vec<(Move, i32)> = board.moves().map(|played| (played, 0)).collect();
    let mut ranking = Ranking::new(search, board, &moves, 0, u8::MAX);
    ranking.run(search, search.nodes() + nodes);
    ranking.best()
}

/// Plays until the result is plain.
pub fn play(search: &mut Search, nodes: u64, random: &mut Pcg32) -> Vec<Turn> {
    let (mut board, mut turns) = (start(), Vec::new());
    let opening = random.random_range(1..=RANDOM_PLIES);
    while plain(&board.frame).is_none() {
        let best = best_move(search, board, nodes);
        let played = match board.frame.plies < opening || random.random_bool(LAPSES) {
            true => random_move(&board, random),
            false => best.played,
        };
        turns.push(Turn {
            played,
            score: best.score,
            is_lapse: played != best.played,
        });
        board = board.after(played);
    }
    turns
}

pub fn add_examples(game: &[Turn], examples: &mut Vec<Example>) {
    let mut boards = vec![start()];
    for (ply, turn) in game.iter().enumerate() {
        boards.push(boards[ply].after(turn.played));
    }
    let mut points = points_of(plain(&boards[game.len()].frame).expect("the game is over"));
    for (turn, board) in game.iter().zip(boards).rev() {
        // What followed a lapse says nothing of the position before it.
        let hindsight = match turn.is_lapse || turn.score.abs() >= PROVEN {
            true => 0.0,
            false => HINDSIGHT,
        };
        points = hindsight * (1.0 - points) + (1.0 - hindsight) * points_of(turn.score);
        let searched = log_odds(turn.score);
        examples.push(Example {
            board,
            points,
            searched,
        });
    }
}

fn points_of(score: i32) -> f32 {
    1.0 / (1.0 + (-log_odds(score)).exp())
}
