//! How deep each move is searched. A node has some depth to spend, and a move costs more of it the
//! less likely it is to matter. One that costs it all is taken at the network's word.
//!
//! Differences in score are measured in spreads, so the search trusts the network just as far as
//! the network trusts itself. An exact search never does.

use super::{
    habits::SPOTLESS,
    looks::Look,
    node::{Child, Node},
};
use crate::opponent::score::PROVEN;

/// A ply of depth.
pub const PLY: i32 = 64;
/// Distances are in spreads, times this.
const SPREAD: i32 = 64;
/// No distance counts for more than this.
const FARTHEST: i32 = 8 * SPREAD;

/// Costs are in units of depth. `scripts/train-ultimate` finds these numbers by matches.
#[derive(Clone, Copy, Debug)]
pub struct Pruning {
    /// What any move costs.
    pub step: i32,
    /// What it costs less, for each unit of log-odds in its spread.
    pub unrest: i32,
    /// What the first move costs less, if the next is a spread or more behind.
    pub alone: i32,
    /// What a move costs more if it frees the opponent to play anywhere.
    pub freeing: i32,
    /// Its reduction for each spread below alpha, for each behind the move of most merit, and for
    /// each doubling of its place in the order.
    pub below: i32,
    pub behind: i32,
    pub doubling: i32,
    /// Reductions grow by so many 1024ths with each ply that the node has.
    pub growth: i32,
    /// On the best line, they shrink by so many 64ths.
    pub care: i32,
    /// What a node loses for being new to the table, for each 8 plies that it has.
    pub unseen: i32,
    /// This is added to every spread, as even a sure network errs.
    pub doubt: i32,
    /// A move that looks so many 64ths of a spread above beta is searched before the rest are scored.
    pub eager: i32,
    /// The merit that a spotless record adds: in general, and with the same marks on its board.
    pub general: i32,
    pub particular: i32,
    /// So many 64ths of that also count towards alpha.
    pub faith: i32,
    /// How quickly records change.
    pub haste: i32,
    /// A move at the root is first sought within this much of its last score.
    pub window: i32,
}

impl Pruning {
    pub const TUNED: Pruning = Pruning {
        step: 58,
        unrest: 18,
        alone: 45,
        freeing: 79,
        below: 185,
        behind: 40,
        doubling: 17,
        growth: 171,
        care: 28,
        unseen: 97,
        doubt: 37,
        eager: 55,
        general: 120,
        particular: 94,
        faith: 28,
        haste: 62,
        window: 56,
    };

    /// What a move costs, be it first or last.
    #[inline]
    pub fn cost(&self, look: Look) -> i32 {
        let unrest = self.unrest * look.spread().min(512) / 256;
        (self.step - unrest + self.freeing * i32::from(look.frees)).max(PLY / 4)
    }

    /// The depth that is left for a node's next child, and by how much that is reduced at first.
    #[inline]
    pub fn depth_for(&self, node: &Node) -> (i32, i32) {
        let Child { look, merit, .. } = node.children[node.next];
        let (score, merit) = (i32::from(look.score), i32::from(merit));
        let lead = match (node.next, node.children.get(1)) {
            (0, Some(second)) => self.distance(second.look, merit - i32::from(second.merit)),
            (0, None) if !node.is_partial => SPREAD,
            _ => 0,
        };
        let left = node.depth - (self.cost(look) - self.alone * lead.min(SPREAD) / SPREAD).max(0);
        if left <= 0 || node.next == 0 && node.has_favourite {
            return (left, 0);
        }

        let hope = score + self.faith * (merit - score) / 64;
        let below = i32::from(node.alpha() < PROVEN) * self.distance(look, node.alpha() - hope);
        let behind = self.distance(look, node.top - merit);
        let doublings = (node.next | 1).ilog2() as i32;
        let reduction =
            (self.below * below + self.behind * behind) / SPREAD + self.doubling * doublings;
        let reduction = reduction + reduction * (self.growth * node.depth / PLY) / 1024;
        let care = self.care * i32::from(node.beta - node.floor > 1);
        (left, reduction - reduction * care / 64)
    }

    /// The depth of a node that the table does not know.
    #[inline]
    pub fn for_unseen(&self, depth: i32) -> i32 {
        depth - self.unseen.max(0) * depth / (8 * PLY)
    }

    #[inline]
    pub fn is_promising(&self, look: Look, beta: i32) -> bool {
        (i32::from(look.score) - beta) * SPREAD >= self.eager.max(0) * (look.spread() + self.doubt)
    }

    #[inline]
    pub fn merit(&self, look: Look, [general, particular]: [i16; 2]) -> i16 {
        let bonus = self.general * i32::from(general) + self.particular * i32::from(particular);
        look.score + (bonus / SPOTLESS) as i16
    }

    #[inline]
    fn distance(&self, look: Look, difference: i32) -> i32 {
        (difference.max(0) * SPREAD / (look.spread() + self.doubt).max(1)).min(FARTHEST)
    }
}
