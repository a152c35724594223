//! Scores are for the side to move. A draw is 0, and an estimate is the network's log-odds.

use noughts_network::SCORE_SCALE;

use crate::opponent::board::Frame;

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
pub fn plain(frame: &Frame) -> Option<i32> {
    if frame.is_lost() {
        Some(-win_at(frame.plies))
    } else if frame.wins_at_once() {
        Some(win_at(frame.plies + 1))
    } else {
        (frame.hopes() == (false, false)).then_some(0)
    }
}

/// Keeps an estimate to what can still happen.
#[inline]
pub fn possible(estimate: i32, frame: &Frame) -> i32 {
    let (mover, waiter) = frame.hopes();
    estimate
        .max(-SUREST * i32::from(waiter))
        .min(SUREST * i32::from(mover))
}

pub fn log_odds(score: i32) -> f32 {
    score.clamp(-SUREST, SUREST) as f32 / SCORE_SCALE as f32
}
