//! The network's view of a position: how many cells each side has of each shape.

use noughts_network::{Network, Sums};

use super::{
    board::{Change, Side},
    patterns::{PLAIN_SHAPES, SHAPES, Shape},
};

/// The hidden layer is so many vectors of eight.
pub const VECTORS: usize = 4;
const TELLING_SHAPES: usize = SHAPES - PLAIN_SHAPES;
/// The mover's shapes, the other side's, and one that is always on.
pub const FEATURES: usize = 2 * TELLING_SHAPES + 1;
pub const BIAS: usize = FEATURES - 1;
/// No score of the network's is further from 0.
pub const MOST: i32 = 3000;

#[inline(always)]
pub fn feature(shape: Shape, is_movers: bool) -> Option<usize> {
    let first = if is_movers { 0 } else { TELLING_SHAPES };
    Some(first + shape.number().checked_sub(PLAIN_SHAPES)?)
}

#[derive(Clone)]
struct Known {
    height: usize,
    /// How many of the board's changes the sums take in.
    changes: usize,
    sums: Sums<VECTORS>,
}

/// With one side to move, the sums of the positions on the way here that needed them. Most never
/// do, so a move leaves the sums alone, and they catch up later.
#[derive(Clone, Default)]
pub struct Evaluation(Vec<Known>);

impl Evaluation {
    #[inline(always)]
    pub fn forget_beyond(&mut self, height: usize) {
        self.0.pop_if(|last| last.height > height);
    }

    pub fn catch_up(
        &mut self,
        network: &Network<VECTORS>,
        journal: &[Change],
        height: usize,
        mover: Side,
    ) {
        let (mut sums, done) = match self.0.last() {
            Some(last) if last.height == height => return,
            Some(last) => (last.sums, last.changes),
            None => (Network::NO_FEATURES, 0),
        };
        for change in &journal[done..] {
            for (side, is_movers) in [(mover % 2, true), (!mover % 2, false)] {
                // Adding nothing is quicker than a branch that could not be predicted.
                let [before, after] = change
                    .of(side)
                    .map(|it| feature(it, is_movers).unwrap_or(FEATURES));
                network.replace(&mut sums, before, after);
            }
        }
        let changes = journal.len();
        self.0.push(Known {
            height,
            changes,
            sums,
        });
    }

    /// Of the position that it last caught up with.
    pub fn score(&self, network: &Network<VECTORS>) -> i32 {
        (self.0.last()).map_or(0, |last| network.score(&last.sums, BIAS).clamp(-MOST, MOST))
    }
}
