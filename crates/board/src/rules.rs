use std::{
    fmt,
    hash::{Hash, Hasher},
};

use crate::{CellSet, Offers, Rulebook, trim};

/// A game and its board, written `3x3k3`, `6x6k4e6` or `ultimate`.
#[derive(Clone, Copy)]
pub struct Rules {
    book: &'static dyn Rulebook,
    columns: u8,
    rows: u8,
    k: u8,
    mark_limit: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("a rule set is written like 3x3k3, 4x4k4e or 6x6k4e6, or is the name of a game")]
    Malformed,
    #[error("each side of the board must be from 3 to 8, except in gomoku, which is 15x15k5")]
    Side,
    #[error("k, the length of a line, must be from 3 to {most} on this board")]
    K { most: u8 },
    #[error("the number of marks must be from {least} to {most} on this board")]
    MarkLimit { least: u8, most: u8 },
}

impl Rules {
    /// For a game's own use: it has checked that it can be played so.
    pub const fn new(
        book: &'static dyn Rulebook,
        [columns, rows]: [u8; 2],
        k: u8,
        mark_limit: Option<u8>,
    ) -> Rules {
        Rules {
            book,
            columns,
            rows,
            k,
            mark_limit,
        }
    }

    /// Reads a rule set of whichever of these games has it. A word that one refuses may be another's.
    pub fn read(word: &str, books: &[&dyn Rulebook]) -> Result<Rules, RulesError> {
        let read = books.iter().filter_map(|book| book.read_rules(trim(word)));
        (read.min_by_key(Result::is_err)).unwrap_or(Err(RulesError::Malformed))
    }

    pub const fn book(self) -> &'static dyn Rulebook {
        self.book
    }

    pub fn offers(self) -> Offers {
        self.book.offers()
    }

    /// Whether positions can come round again, so that a game need not end by itself.
    pub fn can_repeat(self) -> bool {
        self.book.can_repeat()
    }

    /// Whether the side that starts is proven to have a forced win.
    pub fn starter_wins(self) -> bool {
        self.book.starter_wins(self)
    }

    /// Whether a mark falls down its column, so that a move is a choice of column.
    pub fn marks_fall(self) -> bool {
        self.book.marks_fall()
    }

    /// Whether the board is a sheet of squared paper, with too many cells to take one by one.
    pub fn is_on_paper(self) -> bool {
        self.book.is_on_paper()
    }

    pub const fn columns(self) -> u8 {
        self.columns
    }

    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many in a row win.
    pub const fn k(self) -> u8 {
        self.k
    }

    /// How many marks each side keeps; `None` if marks stay.
    pub const fn mark_limit(self) -> Option<u8> {
        self.mark_limit
    }

    /// Every cell of the board.
    pub const fn cells(self) -> CellSet {
        CellSet::board(self.columns, self.rows)
    }

    fn identity(self) -> impl Eq + Hash {
        (
            self.columns,
            self.rows,
            self.k,
            self.mark_limit,
            self.book.name(),
        )
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.book.write_rules(*self, f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
