use std::{
    fmt,
    ops::{BitAnd, BitOr, Sub},
};

use crate::Cell;

/// A set of cells, which iterates in reading order. Searches keep bitboards of their own.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(
    /// Four rows to a word, and sixteen bits to a row.
    [u64; 4],
);

impl CellSet {
    pub const EMPTY: CellSet = CellSet([0; 4]);

    /// Every cell of a board of this size.
    pub const fn board(columns: u8, rows: u8) -> CellSet {
        assert!(columns <= Cell::MAX_SIDE && rows <= Cell::MAX_SIDE);
        let (mut words, mut row) = ([0; 4], 0);
        while row < rows as usize {
            words[row / 4] |= ((1 << columns) - 1) << (row % 4 * 16);
            row += 1;
        }
        CellSet(words)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.0 as usize / 64] >> (cell.0 % 64) & 1 == 1
    }

    #[must_use]
    pub const fn with(mut self, cell: Cell) -> CellSet {
        self.0[cell.0 as usize / 64] |= 1 << (cell.0 % 64);
        self
    }

    #[must_use]
    pub const fn without(mut self, cell: Cell) -> CellSet {
        self.0[cell.0 as usize / 64] &= !(1 << (cell.0 % 64));
        self
    }

    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    /// Each cell moved by at most one column and one row. Those that leave the largest board are lost.
    #[must_use]
    pub fn nudged(self, right: i8, down: i8) -> CellSet {
        let bits = 16 * down + right;
        let word = |at: usize| self.0.get(at).copied().unwrap_or(0);
        let moved = |at: usize| match bits {
            0 => word(at),
            1.. => word(at) << bits | word(at.wrapping_sub(1)) >> (64 - bits),
            _ => word(at) >> -bits | word(at + 1) << (64 + bits),
        };
        CellSet([0, 1, 2, 3].map(moved)) & const { CellSet::board(Cell::MAX_SIDE, Cell::MAX_SIDE) }
    }

    #[inline(always)]
    fn combine(self, other: CellSet, with: fn(u64, u64) -> u64) -> CellSet {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        CellSet([with(a, e), with(b, f), with(c, g), with(d, h)])
    }
}

pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let mut words = (0u8..).zip(&mut self.0.0);
        let (number, word) = words.find(|(_, word)| **word != 0)?;
        let cell = Cell(64 * number + word.trailing_zeros() as u8);
        *word &= *word - 1;
        Some(cell)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, CellSet::with)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        self.combine(other, |own, other| own | other)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        self.combine(other, |own, other| own & other)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        self.combine(other, |own, other| own & !other)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
