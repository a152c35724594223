//! The network's view of a position: how many cells each side has of each shape.

use noughts_network::{Network, Sums};

use super::{
    board::{Change, Side},
    patterns::{PLAIN_SHAPES, SHAPES, Shape},
};

/// The hidden layer is so many vectors of eight.
pub const VECTORS: usize = 8;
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
    /// For either side to move.
    sums: [Sums<VECTORS>; 2],
}

/// The sums of the positions on the way here that were scored. Most never are, so a move
/// leaves the sums alone, and they catch up when they are needed.
#[derive(Clone, Default)]
pub struct Evaluation(Vec<Known>);

impl Evaluation {
    #[inline(always)]
    pub fn forget_beyond(&mut self, height: usize) {
        self.0.pop_if(|last| last.height > height);
    }

    pub fn score(
        &mut self,
        network: &Network<VECTORS>,
        journal: &[Change],
        height: usize,
        turn: Side,
    ) -> i32 {
        let last = self.0.last();
        let done = last.map_or(0, |it| it.changes);
        let caught_up = |mover: Side| {
            let mut sums = last.map_or(Network::NO_FEATURES, |it| it.sums[mover]);
            for change in &journal[done..] {
                let is_movers = usize::from(change.side) == mover;
                if let Some(feature) = feature(change.before, is_movers) {
                    network.remove(&mut sums, feature);
                }
                if let Some(feature) = feature(change.after, is_movers) {
                    network.add(&mut sums, feature);
                }
            }
            sums
        };
        let sums = [caught_up(0), caught_up(1)];
        let score = network.score(&sums[turn % 2], BIAS);
        if last.is_none_or(|it| it.height < height) {
            let changes = journal.len();
            self.0.push(Known {
                height,
                changes,
                sums,
            });
        }
        score.clamp(-MOST, MOST)
    }
}
