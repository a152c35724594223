use super::looks::Look;
use crate::{
    opponent::{board::Board, table::Bound},
    places::Move,
};

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Child {
    pub look: Look,
    pub played: Move,
    /// Its score, with a bonus for its record. The higher is searched first.
    pub merit: i16,
}

/// How thoroughly the child in hand is being searched. One that surprises is searched again.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Attempt {
    #[default]
    Reduced,
    NullWindow,
    Full,
}

/// A position on the search's path.
#[derive(Default)]
pub struct Node {
    pub board: Board,
    pub key: u64,
    pub depth: i32,
    /// Alpha as it was given. It has since risen to `best`, if that is higher.
    pub floor: i32,
    pub beta: i32,
    pub best: i32,
    pub best_move: Move,
    /// Those that need a search, in order. Those before `next` have had it.
    pub children: Vec<Child>,
    pub next: usize,
    /// The highest merit of a child.
    pub top: i32,
    /// Whether the first child is the one that did best in an earlier search.
    pub has_favourite: bool,
    /// Whether some moves have not been scored, as an early one looked good enough.
    pub is_partial: bool,
    /// The depth for the child in hand, unless it is reduced.
    pub left: i32,
    pub attempt: Attempt,
}

impl Node {
    #[inline]
    pub fn alpha(&self) -> i32 {
        self.floor.max(self.best)
    }

    #[inline]
    pub fn consider(&mut self, played: Move, score: i32) {
        if score > self.best {
            (self.best, self.best_move) = (score, played);
        }
    }

    /// Adds a child after all that have as much merit, or that are to stay in front.
    #[inline]
    pub fn insert(&mut self, child: Child) {
        let mut place = self.children.len();
        self.children.push(child);
        let front = self.next.max(self.has_favourite.into());
        while place > front && self.children[place - 1].merit < child.merit {
            self.children[place] = self.children[place - 1];
            place -= 1;
        }
        self.children[place] = child;
    }

    /// What `best` says of the true score, once the node is done.
    pub fn bound(&self) -> Bound {
        match self.best {
            best if best >= self.beta => Bound::AtLeast,
            best if best <= self.floor => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}
