use super::{board::CELLS, score::Range};

/// What the solver has proven. Each slot has two entries: the first keeps whichever took more work.
///
/// ```text
///  63 … 20   19 … 14   13 … 7            6 … 0
/// | key     | work    | 42 − the most   | 42 + the least |
/// ```
///
/// The key's low bits pick the slot. An empty entry says that the score may be anything.
#[derive(Default)]
pub struct Table(Vec<[u64; 2]>);

const KEY: u64 = !0 << 20;
const WORK: u64 = 63 << 14;

impl Table {
    /// The size is a power of two.
    pub fn new(bytes: usize) -> Table {
        Table(vec![[0; 2]; bytes / size_of::<[u64; 2]>()])
    }

    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Range {
        let [first, second] = self.0[self.slot(key)];
        let if_own = |entry: u64| if (entry ^ key) & KEY == 0 { entry } else { 0 };
        let entry = (if_own(first) | if_own(second)) as i32;
        Range {
            least: (entry & 127) - CELLS,
            most: CELLS - (entry >> 7 & 127),
        }
    }

    /// Records whether the score reaches a target, and how many nodes it took to find out.
    #[inline(always)]
    pub fn put(&mut self, key: u64, target: i32, is_reached: bool, nodes: u64) {
        let mut range = self.get(key);
        match is_reached {
            true => range.least = target,
            false => range.most = target - 1,
        }
        let work = u64::from(nodes.max(1).ilog2()) << 14;
        let entry = key & KEY | work | (((CELLS - range.most) << 7) | (CELLS + range.least)) as u64;
        let slot = self.slot(key);
        let [first, second] = &mut self.0[slot];
        if (*first ^ key) & KEY == 0 {
            *first = entry;
        } else if work >= *first & WORK {
            (*first, *second) = (entry, *first);
        } else {
            *second = entry;
        }
    }
}
