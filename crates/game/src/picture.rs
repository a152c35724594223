use noughts_rules::{Cell, CellSet, Game, Line, Mark};

/// All that a board shows. The board draws it and judges nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    pub columns: u8,
    pub rows: u8,
    pub crosses: CellSet,
    pub noughts: CellSet,
    pub playable: CellSet,
    /// The mark that a playable cell would get.
    pub next: Option<Mark>,
    pub last: Option<Cell>,
    pub vanishing: CellSet,
    /// The mark that the last move took away.
    pub vanished: Option<(Cell, Mark)>,
    pub lines: Vec<Line>,
    pub hint: Option<Cell>,
    /// The lines that a hint or a warning is about.
    pub lit: CellSet,
}

/// One cell's share of a [`Picture`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Face {
    pub mark: Option<Mark>,
    pub vanished: Option<Mark>,
    pub last: bool,
    pub vanishing: bool,
    pub winning: bool,
    pub hint: bool,
    pub lit: bool,
}

impl Picture {
    pub fn of(game: &Game, playable: CellSet) -> Picture {
        let position = game.position();
        let running = game.outcome().is_none();
        let vanishing = Mark::BOTH
            .into_iter()
            .filter_map(|side| position.vanishing(side));
        Picture {
            columns: game.rules().columns(),
            rows: game.rules().rows(),
            crosses: position.marks(Mark::X),
            noughts: position.marks(Mark::O),
            playable,
            next: running.then_some(position.turn()),
            last: game.moves().last().copied(),
            vanishing: vanishing.filter(|_| running).collect(),
            vanished: game.vanished().map(|cell| (cell, position.turn().other())),
            lines: game.winning_lines(),
            ..Picture::default()
        }
    }

    /// The cells of each row.
    pub fn grid(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<>> + use<> {
        let columns = self.columns;
        let row = move |row| (0..columns).filter_map(move |column| Cell::new(column, row));
        (0..self.rows).map(row)
    }

    pub fn face(&self, cell: Cell) -> Face {
        let cross = self.crosses.contains(cell).then_some(Mark::X);
        let nought = self.noughts.contains(cell).then_some(Mark::O);
        Face {
            mark: cross.or(nought),
            vanished: self
                .vanished
                .and_then(|(at, mark)| (at == cell).then_some(mark)),
            last: self.last == Some(cell),
            vanishing: self.vanishing.contains(cell),
            winning: self.lines.iter().any(|line| line.cells.contains(cell)),
            hint: self.hint == Some(cell),
            lit: self.lit.contains(cell),
        }
    }
}
