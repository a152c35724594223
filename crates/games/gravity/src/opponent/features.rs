//! The network's inputs, and its opinion of a move.

use noughts_network::SCORE_SCALE;

use super::{
    bits::each,
    board::{Board, CELLS},
};
use crate::rules::ROWS;

/// The hidden layer is so many vectors of eight.
pub const VECTORS: usize = 16;

pub type Network = noughts_network::Network<VECTORS>;

/// A feature for each cell of these: both sides' marks and threats, and the legal moves.
const PLANES: usize = 5;
/// The last two say whether the starter is to move.
pub const FEATURES: usize = PLANES * CELLS as usize + 2;

/// The log-odds given to a win that is certain.
pub const SURE: f32 = 8.0;

pub fn of_cells(board: &Board) -> impl Iterator<Item = usize> + use<> {
    let planes: [u64; PLANES] = [
        board.own,
        board.other,
        board.own_threats,
        board.other_threats,
        board.moves(),
    ];
    planes.into_iter().enumerate().flat_map(|(plane, cells)| {
        let places = each(cells).map(|cell| cell.trailing_zeros() as usize);
        places.map(move |it| plane * CELLS as usize + it / 8 * usize::from(ROWS) + it % 8)
    })
}

pub fn situation(board: &Board) -> usize {
    FEATURES - 2 + board.plies as usize % 2
}

/// The log-odds of winning for the side that plays this move.
pub fn opinion(network: &Network, board: &Board, played: u64) -> f32 {
    if played & board.own_threats != 0 {
        return SURE;
    }
    let (next, mut sums) = (board.after(played), Network::NO_FEATURES);
    of_cells(&next).for_each(|feature| network.add(&mut sums, feature));
    let log_odds = -network.score(&sums, situation(&next)) as f32 / SCORE_SCALE as f32;
    log_odds.clamp(1.0 - SURE, SURE - 1.0)
}
