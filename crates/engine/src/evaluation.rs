//! Guesses at a position's worth to the side to move. They prove nothing.

use crate::board::{Board, MOVER, WAITER};

pub type Evaluation = fn(&Board) -> i32;

/// Weighs each side's open lines by how nearly complete they are.
pub fn open_lines(board: &Board) -> i32 {
    const WEIGHTS: [i32; 3] = [6, 4, 1];
    let worth = |own: u64, blockers: u64| {
        let lacking = board.grid.lacking(own, blockers);
        let counts = lacking[1..]
            .iter()
            .map(|lines| lines.iter().map(|starts| starts.count_ones()).sum::<u32>() as i32);
        counts
            .zip(WEIGHTS)
            .map(|(count, weight)| count * weight)
            .sum::<i32>()
    };
    // A mark about to vanish completes nothing.
    let (mover, waiter) = (board.kept(MOVER, 1), board.kept(WAITER, 1));
    worth(mover, waiter) - worth(waiter, mover)
}

/// Sees only the cells that would complete a line.
pub fn near_wins(board: &Board) -> i32 {
    board.wins().count_ones() as i32 - board.threats().count_ones() as i32
}
