use super::points::Point;

const MOST_ENTRIES: u64 = 1 << 19;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    None,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    pub score: i16,
    pub depth: i16,
    best: u16,
    pub bound: Bound,
    age: u8,
}

impl Entry {
    pub fn best(&self) -> Point {
        self.best.into()
    }
}

/// What the search has found of the positions that it has met.
#[derive(Default)]
pub struct Table {
    entries: Vec<Entry>,
    age: u8,
}

impl Table {
    /// Large enough for a search of so many nodes.
    pub fn new(nodes: u64) -> Table {
        let entries = nodes.min(MOST_ENTRIES).next_power_of_two();
        Table {
            entries: vec![Entry::default(); entries as usize],
            age: 0,
        }
    }

    /// What is there already will give way to anything new.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Entry {
        let entry = self.entries[key as usize & (self.entries.len() - 1)];
        if entry.check == (key >> 32) as u32 {
            entry
        } else {
            Entry::default()
        }
    }

    /// If there is no best move, one that was known stays.
    #[inline(always)]
    pub fn put(&mut self, key: u64, score: i32, bound: Bound, depth: i32, best: Point) {
        let (slot, check) = (key as usize & (self.entries.len() - 1), (key >> 32) as u32);
        let old = &mut self.entries[slot];
        let is_same = old.check == check;
        if is_same || old.age != self.age || depth + 32 >= old.depth.into() {
            *old = Entry {
                check,
                score: score as i16,
                depth: depth as i16,
                best: if best == 0 && is_same {
                    old.best
                } else {
                    best as u16
                },
                bound,
                age: self.age,
            };
        }
    }
}
