//! What the search leaves out, and what it searches less deeply. The numbers were tuned by matches
//! against itself. Depths are in sixteenths of a ply, and a move's *gap* is how much less
//! promising it is than the best.

pub const PLY: i32 = 16;
/// The depth that a four costs, and an answer to an open three. Any other move costs a ply.
pub const FOUR_COST: i32 = 9;
pub const DEFENCE_COST: i32 = 11;
/// A deep position that the table has no move for loses so much depth.
pub const UNKNOWN_COST: i32 = 4;

/// A score so far above the window is trusted without a search.
pub fn margin_above(depth: i32) -> i32 {
    10 + 99 * depth / PLY
}

pub fn margin_below(depth: i32) -> i32 {
    140 + 250 * depth / PLY
}

/// The depth at which to try whether the side to move is ahead even after a pass, if that is worth
/// trying with this lead over the window.
pub fn depth_after_pass(depth: i32, lead: i32) -> Option<i32> {
    (depth >= 70 && lead >= -14).then_some(depth - 41 - depth / 4)
}

/// Whether a move is left out after so many others.
pub fn skips(depth: i32, tried: i32, gap: i32, all_lose: bool) -> bool {
    let most = 1 + depth * 7 / (4 * PLY);
    match all_lose {
        true => tried >= most + 22,
        false => tried >= most || gap > 41 + 4 * depth / PLY,
    }
}

/// The depth that a move goes without, unless it turns out to be good.
pub fn reduction(depth: i32, tried: i32, gap: i32, is_null_window: bool) -> i32 {
    let lateness = log(tried + 1) * log(depth / PLY + 1) * 6 / 256;
    lateness + gap * 7 / 16 - if is_null_window { 0 } else { 5 }
}

/// The same for one of the position's own moves, which has so many others before it.
pub fn root_reduction(depth: i32, tried: usize) -> i32 {
    (tried.ilog2() as i32 * 15 * (depth / PLY + 2) / 8).min(depth)
}

/// About 16 times the logarithm to base 2.
#[inline(always)]
fn log(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * (whole - 1) + (number << 4 >> whole)
}
