use crate::{opponent::score::PROVEN, places::Move};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

/// What a search found in a position.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    /// A proven result counts its plies from this position, as other games reach it sooner or later.
    score: i16,
    depth: i16,
    bound: Bound,
    /// Its small board and its place, in four bits each.
    best: u8,
}

impl Entry {
    pub fn new(key: u64, plies: u8, score: i32, bound: Bound, depth: i16, best: Move) -> Entry {
        let score = shifted(score, plies.into()) as i16;
        Entry {
            key,
            score,
            depth,
            bound,
            best: best.board << 4 | best.place,
        }
    }

    #[inline]
    pub fn best(&self) -> Move {
        Move {
            board: self.best >> 4,
            place: self.best & 15,
        }
    }

    /// The score, if it answers a search of this depth and window.
    #[inline]
    pub fn answer(&self, plies: u8, depth: i16, alpha: i32, beta: i32) -> Option<i32> {
        let score = shifted(self.score.into(), -i32::from(plies));
        let is_deep = self.depth >= depth;
        let is_high = self.bound != Bound::AtMost && score >= beta && (is_deep || score >= PROVEN);
        let is_low =
            self.bound != Bound::AtLeast && score <= alpha && (is_deep || score <= -PROVEN);
        (is_high || is_low || is_deep && self.bound == Bound::Exact).then_some(score)
    }
}

#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVEN {
        score + score.signum() * plies
    } else {
        score
    }
}

/// The transposition table. The newest entry takes a slot, unless that has a far deeper one of the
/// same position. Each move's search starts shallow, and would otherwise wipe out the last one's.
pub struct Table(Vec<Entry>);

impl Table {
    /// 4 MB.
    const MOST_SLOTS: u64 = 1 << 18;
    /// A position takes several nodes to open.
    const NODES_PER_SLOT: u64 = 2;

    pub fn slots_for(nodes: u64) -> usize {
        (nodes / Self::NODES_PER_SLOT)
            .min(Self::MOST_SLOTS)
            .next_power_of_two() as usize
    }

    pub fn for_nodes(nodes: u64) -> Table {
        Table(vec![Entry::default(); Table::slots_for(nodes)])
    }

    pub fn slots(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<&Entry> {
        Some(&self.0[key as usize & (self.0.len() - 1)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        let slot = entry.key as usize & (self.0.len() - 1);
        let kept = &mut self.0[slot];
        let is_slight = entry.depth < kept.depth / 2 && i32::from(entry.score).abs() < PROVEN;
        if kept.key != entry.key || !is_slight {
            *kept = entry;
        }
    }
}
