use crate::{Cell, CellSet, Mark};

/// An unbroken run of one side's marks, from end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub from: Cell,
    pub to: Cell,
    pub cells: CellSet,
}

impl Line {
    /// Steps to the right and down along a row, a column and the two diagonals.
    pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

    /// The runs of at least `length` of `marks` that pass through `cell`, which is one of them.
    pub fn through(cell: Cell, marks: CellSet, length: u8) -> impl Iterator<Item = Line> {
        let end = move |right: i8, down: i8| {
            let (mut end, mut steps) = (cell, 0);
            while let Some(next) = end.offset(right, down).filter(|&it| marks.contains(it)) {
                (end, steps) = (next, steps + 1);
            }
            (end, steps)
        };
        Line::DIRECTIONS
            .into_iter()
            .filter_map(move |(right, down)| {
                let ((from, before), (to, after)) = (end(-right, -down), end(right, down));
                (before + 1 + after >= length as i8).then(|| {
                    let cells = (-before..=after).filter_map(|n| cell.offset(n * right, n * down));
                    let cells = cells.collect();
                    Line { from, to, cells }
                })
            })
    }

    /// Every `length` cells in a row on a board, whatever is on them.
    pub fn windows(board: CellSet, length: u8) -> impl Iterator<Item = CellSet> {
        board.iter().flat_map(move |start| {
            Line::DIRECTIONS
                .into_iter()
                .filter_map(move |(right, down)| {
                    let cell = |n| {
                        start
                            .offset(n * right, n * down)
                            .filter(|&it| board.contains(it))
                    };
                    (0..length as i8).map(cell).collect()
                })
        })
    }
}

/// Where one side would win with its next move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// The winning cells.
    pub cells: CellSet,
    /// Every cell of the lines that they would complete.
    pub lines: CellSet,
}

/// A threat that players know by name. A *four* is one move from a line. An *open three* is one
/// move from a four that can be completed at both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub side: Mark,
    pub marks: CellSet,
    /// The empty cells that it needs. Any of a four's wins.
    pub gaps: CellSet,
}

impl Shape {
    pub fn is_four(&self) -> bool {
        self.marks.len() == 4
    }
}
