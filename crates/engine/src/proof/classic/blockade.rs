//! Proofs, without search, that the defender can block every line.

use super::{atlas::Atlas, tally::Tally};
use crate::bits::ones;

/// The Erdős–Selfridge sum of a line with one gap. Each further gap halves it.
pub const ONE_GAP: u32 = 1 << 7;

/// Pairing almost never succeeds above this potential.
const HOPELESS: u32 = 4 * ONE_GAP;

/// Below [`ONE_GAP`], the lines can all be blocked even if their owner moves first.
#[inline]
pub fn potential<const WORDS: usize>(tally: &Tally<WORDS>, k: u32) -> u32 {
    (2..=k)
        .map(|gaps| tally.lacking(gaps).len() * (ONE_GAP >> (gaps - 1)))
        .sum()
}

/// Whether the defender holds with the attacker to move, by pairing off cells
/// until the lines left over have a small enough potential. It answers a move
/// on one cell of a pair with the other, which blocks each line through both.
/// Other lines through a paired cell count as if the attacker had it already.
pub fn pairs_off<const WORDS: usize>(
    atlas: &Atlas<WORDS>,
    mut tally: Tally<WORDS>,
    mut free: u64,
    nodes: &mut u64,
) -> bool {
    loop {
        if !tally.lacking(1).is_empty() {
            return false;
        }
        let sum = potential(&tally, atlas.k);
        if sum < ONE_GAP {
            return true;
        }
        if sum > HOPELESS {
            return false;
        }
        *nodes += 1;
        let tightest = (2..=atlas.k).find_map(|gaps| tally.lacking(gaps).first(&atlas.cells));
        let gaps = tightest.unwrap_or(0) & free;
        let (pairs, triples) = (tally.lacking(2), tally.lacking(3));
        let weight = |lines| {
            (tally.live & lines).len() as i32
                + (triples & lines).len() as i32
                + 16 * (pairs & lines).len() as i32
        };
        let mut best = (i32::MIN, 0, 0);
        for a in ones(gaps) {
            for b in ones(gaps & !1 << a) {
                let (through_a, through_b) = (atlas.through[a], atlas.through[b]);
                let gain = weight(through_a & through_b) - weight(through_a ^ through_b);
                if gain > best.0 {
                    best = (gain, a, b);
                }
            }
        }
        let (_, a, b) = best;
        free &= !(1 << a | 1 << b);
        tally.block(atlas.through[a] & atlas.through[b]);
        if !(tally.lacking(2) & (atlas.through[a] | atlas.through[b])).is_empty() {
            return false;
        }
        tally.fill(atlas.through[a]);
        tally.fill(atlas.through[b]);
    }
}
