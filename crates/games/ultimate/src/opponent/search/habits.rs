//! How each move has done elsewhere in the search, which the network cannot know.

use super::node::Node;
use crate::{opponent::board::Board, places::Move};

/// The record of a move that was best whenever it was tried.
pub const SPOTLESS: i32 = 1024;
/// The slots for small boards with their marks.
const PATTERNS: usize = 1024;

type Records = [i16; 9];

pub struct Habits {
    /// For each side and small board, the place that was last best there.
    latest: [[u8; 9]; 2],
    /// For each side and small board, whatever its marks.
    general: [[Records; 9]; 2],
    particular: Box<[Records; PATTERNS]>,
}

/// A record moves by so many parts of this towards its aim.
const WHOLE_WEIGHT: i32 = 1024;

#[inline]
fn side(board: &Board) -> usize {
    usize::from(board.frame.plies % 2)
}

/// For a small board with its marks.
#[inline]
fn slot(board: &Board, small: usize) -> usize {
    let pattern = board.marks[small].0 | (small as u32) << 9;
    (pattern.wrapping_mul(0x9e37_79b9) >> (u32::BITS - PATTERNS.ilog2())) as usize
}

impl Habits {
    pub fn new() -> Habits {
        Habits {
            latest: Default::default(),
            general: Default::default(),
            particular: Box::new([Records::default(); PATTERNS]),
        }
    }

    #[inline]
    pub fn latest(&self, board: &Board, small: usize) -> u8 {
        self.latest[side(board)][small]
    }

    /// For each place of a small board, its record in general and with these very marks.
    #[inline]
    pub fn records(&self, board: &Board, small: usize) -> [&Records; 2] {
        [
            &self.general[side(board)][small],
            &self.particular[slot(board, small)],
        ]
    }

    /// Learns from a node whose best move beat alpha. The deeper it was, the more it counts.
    #[inline]
    pub fn learn(&mut self, node: &Node, haste: i32) {
        let (board, best) = (&node.board, node.best_move);
        self.latest[side(board)][usize::from(best.board)] = best.place;
        let weight = (node.depth * haste / 512).min(2 * haste);
        for child in &node.children[..node.next] {
            let Move {
                board: small,
                place,
            } = child.played;

            let aim = if child.played == best {
                SPOTLESS
            } else {
                -SPOTLESS
            };
            let general = &mut self.general[side(board)][usize::from(small)];
            for records in [general, &mut self.particular[slot(board, small.into())]] {
                let record = &mut records[usize::from(place)];
                *record += (weight * (aim - i32::from(*record)) / WHOLE_WEIGHT) as i16;
            }
        }
    }
}
