use std::{fmt, str::FromStr};

/// A cell of the largest board. Smaller boards use its top left corner, so a
/// cell has the same index on all of them:
///
/// ```text
///     a  b  c  …  h
/// 1   0  1  2  …  7
/// 2   8  9 10  … 15
/// …
/// 8  56 57 58  … 63
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// How far apart the indexes of two vertical neighbours are.
    pub const STRIDE: u8 = 8;

    /// Both coordinates count from zero.
    pub const fn new(column: u8, row: u8) -> Option<Cell> {
        if column < Self::STRIDE && row < Self::STRIDE {
            Some(Cell(row * Self::STRIDE + column))
        } else {
            None
        }
    }

    pub const fn from_index(index: u8) -> Option<Cell> {
        Cell::new(index % Self::STRIDE, index / Self::STRIDE)
    }

    pub const fn index(self) -> u8 {
        self.0
    }

    pub const fn column(self) -> u8 {
        self.0 % Self::STRIDE
    }

    pub const fn row(self) -> u8 {
        self.0 / Self::STRIDE
    }

    pub const fn column_name(self) -> char {
        (b'a' + self.column()) as char
    }

    pub const fn row_name(self) -> char {
        (b'1' + self.row()) as char
    }

    /// The cell so many columns to the right and rows down, if there is one.
    pub fn offset(self, right: i8, down: i8) -> Option<Cell> {
        Cell::new(
            self.column().checked_add_signed(right)?,
            self.row().checked_add_signed(down)?,
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), self.row_name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a letter from a to h and a number from 1 to 8, such as b2")]
pub struct NotACell;

impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Cell, NotACell> {
        let &[letter, digit] = text.as_bytes() else {
            return Err(NotACell);
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Cell::new(column, digit.wrapping_sub(b'1')).ok_or(NotACell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_round_trips_in_either_case() {
        for cell in (0..64).map(|index| Cell::from_index(index).unwrap()) {
            assert_eq!(cell.to_string().parse(), Ok(cell));
            assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        }
        assert_eq!("c2".parse().ok(), Cell::new(2, 1));
    }

    #[test]
    fn other_words_are_not_cells() {
        for word in ["", "a", "a0", "a9", "i1", "1a", "a10", "é", "b2 "] {
            assert_eq!(word.parse::<Cell>(), Err(NotACell), "{word:?}");
        }
    }
}
