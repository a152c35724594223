use std::fmt;

use crate::{Cell, CellSet, Outcome};

/// A part of the board that is won or drawn by itself: one of Ultimate's small boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// Where it stands among the regions, as if each were a cell.
    pub place: Cell,
    pub cells: CellSet,
    /// A region that has one is closed.
    pub outcome: Option<Outcome>,
}

impl Region {
    /// Its top left and bottom right cells.
    pub fn corners(&self) -> [Cell; 2] {
        let ends = [self.cells.iter().next(), self.cells.iter().last()];
        ends.map(|cell| cell.unwrap_or(self.place))
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] = self.corners();
        write!(f, "{first} to {last}")
    }
}

/// Why a cell may not be taken, where it is not just that it holds a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Barrier {
    #[error("the board from {0} is closed")]
    Closed(Region),
    #[error("the move before sent play to the board from {0}")]
    SentTo(Region),
    #[error("column {0} is full")]
    Full(char),
    /// With the cell on which it would come to rest.
    #[error("a mark would float there, as it falls to {0}")]
    Floats(Cell),
}
