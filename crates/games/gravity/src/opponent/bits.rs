//! Sets of cells as a `u64`, with a byte for each column. The two spare bits of a byte keep
//! lines from running into the next column.
//!
//! ```text
//! 5 13 21 29 37 45 53   even
//! 4 12 20 28 36 44 52   odd
//! 3 11 19 27 35 43 51   even
//! 2 10 18 26 34 42 50   odd
//! 1  9 17 25 33 41 49   even
//! 0  8 16 24 32 40 48   odd: the first row from the bottom
//! ```

use noughts_board::Cell;

use crate::rules::ROWS;

pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const COLUMN: u64 = 0b11_1111;
pub const ALL: u64 = BOTTOM * COLUMN;
pub const ODD: u64 = BOTTOM * 0b01_0101;
pub const EVEN: u64 = ODD << 1;

/// The steps between the cells of a line: upwards, and then across and on the two diagonals.
pub const UP: u32 = 1;
pub const SIDEWAYS: [u32; 3] = [8, 7, 9];
pub const STEPS: [u32; 4] = [UP, 8, 7, 9];

pub fn bit(cell: Cell) -> u64 {
    1 << (8 * cell.column() + ROWS - 1 - cell.row())
}

/// Each cell by itself, from the left.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

#[inline(always)]
pub fn without_first(cells: u64) -> u64 {
    cells & cells.wrapping_sub(1)
}

/// The whole column of one cell.
#[inline(always)]
pub fn column(cell: u64) -> u64 {
    COLUMN << (cell.trailing_zeros() & !7)
}

pub fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// The first cell of every four in a row that lie in one direction.
#[inline(always)]
pub fn line_starts(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All four cells of the lines that start at these.
#[inline(always)]
pub fn lines_from(starts: u64, step: u32) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

#[inline(always)]
pub fn has_line(cells: u64) -> bool {
    let [up, across, down, slant] = STEPS;
    let starts = |step| line_starts(cells, step);
    starts(up) | starts(across) | starts(down) | starts(slant) != 0
}

/// The cells that are in some four in a row.
#[inline(always)]
pub fn in_lines(cells: u64) -> u64 {
    let mut all = 0;
    for step in STEPS {
        all |= lines_from(line_starts(cells, step), step);
    }
    all
}

/// The cells that would make four in a row with these marks, taken or not.
#[inline(always)]
pub fn completions(marks: u64) -> u64 {
    let mut all = marks << 1 & marks << 2 & marks << 3;
    for step in SIDEWAYS {
        all |= marks << step & marks << (2 * step) & (marks << (3 * step) | marks >> step);
        all |= marks >> step & marks >> (2 * step) & (marks >> (3 * step) | marks << step);
    }
    all & ALL
}

/// The cells that are lower than one of these in the same column.
#[inline(always)]
pub fn below(cells: u64) -> u64 {
    let mut lower = cells >> 1 & ALL;
    for step in [1, 2, 2] {
        lower |= lower >> step & ALL;
    }
    lower
}

/// Every cell that has none of these beneath it.
#[inline(always)]
pub fn up_to(cells: u64) -> u64 {
    let stops = cells | BOTTOM << ROWS;
    (stops ^ (stops - BOTTOM)) & ALL
}
