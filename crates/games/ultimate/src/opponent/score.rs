//! Scores are for the side to move. A draw is 0, and an estimate is the network's log-odds.

use noughts_network::SCORE_SCALE;

use crate::opponent::board::Board;

pub const INFINITE: i32 = 30_001;
const WIN: i32 = 30_000;
/// From here on, a score is a proven win.
pub const PROVEN: i32 = WIN - 200;
/// No estimate goes beyond this.
const SUREST: i32 = 24 * SCORE_SCALE;

/// A win with the game's move of this number: the sooner, the higher.
#[inline]
pub fn win_at(ply: u8) -> i32 {
    WIN - i32::from(ply)
}

/// The score of a position that needs no search.
#[inline]
pub fn plain(board: &Board) -> Option<i32> {
    if board.is_lost() {
        Some(-win_at(board.plies))
    } else if board.wins_at_once() {
        Some(win_at(board.plies + 1))
    } else {
        (!board.has_hope(&board.mover) && !board.has_hope(&board.waiter)).then_some(0)
    }
}

/// Keeps an estimate to what can still happen.
#[inline]
pub fn possible(estimate: i32, board: &Board) -> i32 {
    let reach = |side| if board.has_hope(side) { SUREST } else { 0 };
    estimate.max(-reach(&board.waiter)).min(reach(&board.mover))
}

pub fn log_odds(score: i32) -> f32 {
    score.clamp(-SUREST, SUREST) as f32 / SCORE_SCALE as f32
}
