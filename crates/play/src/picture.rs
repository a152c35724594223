use noughts_board::{Cell, CellSet, Game, Line, Mark, Region};

/// All that a board shows. The board draws it and judges nothing.
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// Whether marks fall, so that a whole column stands for its one legal cell.
    pub falls: bool,
    /// What the side to move may take, whether or not it is played from this screen.
    /// It is left empty in a game where that is any empty cell.
    pub legal: CellSet,
    /// Empty on a board that is all of one piece, as is the next.
    pub regions: Vec<Region>,
    /// For each legal move, the places of the regions in which it would be answered.
    pub answers: Vec<(Cell, CellSet)>,
}

/// One cell's share of a [`Picture`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub mark: Option<Mark>,
    pub vanished: Option<Mark>,
    pub last: bool,
    pub vanishing: bool,
    pub winning: bool,
    pub hint: bool,
    pub lit: bool,
    pub legal: bool,
    /// Where marks fall, the cell's place in its column, from 1 at the bottom.
    pub height: Option<u8>,
    /// A mark would land here if the pointer were released.
    pub aimed: bool,
    /// The cell's region, if that is closed.
    pub closed: Option<Region>,
    /// The places of the regions in which a move here would be answered.
    pub sends_to: CellSet,
}

impl Picture {
    pub fn of(game: &Game, playable: CellSet) -> Picture {
        let position = game.position();
        let running = game.outcome().is_none();
        let vanishing = Mark::BOTH
            .into_iter()
            .filter_map(|side| position.vanishing(side));
        let regions = position.regions();
        let falls = game.rules().marks_fall();
        let legal = if regions.is_empty() && !falls {
            CellSet::EMPTY
        } else {
            game.legal_moves()
        };
        let answer = |cell| {
            Some((
                cell,
                places(&regions, position.after(cell).ok()?.legal_moves()),
            ))
        };
        Picture {
            answers: legal.iter().filter(|_| !falls).filter_map(answer).collect(),
            falls,
            regions,
            legal,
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

    /// The same position in a round that has ended some other way, as by resignation.
    #[must_use]
    pub fn stopped(self) -> Picture {
        Picture {
            legal: CellSet::EMPTY,
            answers: Vec::new(),
            ..self
        }
    }

    /// The cell that a choice of this one stands for. Where marks fall, that is the lowest
    /// empty one of its column, or the top one if there is none.
    pub fn target(&self, cell: Cell) -> Cell {
        let taken = self.crosses | self.noughts;
        let mut upwards = (0..self.rows)
            .rev()
            .filter_map(|row| Cell::new(cell.column(), row));
        let is_target = |it: &Cell| self.falls && (!taken.contains(*it) || it.row() == 0);
        upwards.find(is_target).unwrap_or(cell)
    }

    pub fn region_of(&self, cell: Cell) -> Option<&Region> {
        self.regions
            .iter()
            .find(|region| region.cells.contains(cell))
    }

    /// Whether a person may move now, but not in this cell's region or full column. Of a region,
    /// the last move's cell is left out, as that is where a double tap lands.
    pub fn is_barred(&self, cell: Cell) -> bool {
        let is_out_of_play = |region: &Region| (region.cells & self.legal).is_empty();
        let is_shut = match self.falls {
            true => !self.legal.contains(self.target(cell)),
            false => self.last != Some(cell) && self.region_of(cell).is_some_and(is_out_of_play),
        };
        !self.playable.is_empty() && is_shut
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
            legal: self.legal.contains(cell),
            height: self.falls.then(|| self.rows.saturating_sub(cell.row())),
            aimed: false,
            closed: self
                .region_of(cell)
                .copied()
                .filter(|region| region.outcome.is_some()),
            sends_to: (self.answers.iter().find(|(at, _)| *at == cell))
                .map_or(CellSet::EMPTY, |it| it.1),
        }
    }
}

fn places(regions: &[Region], cells: CellSet) -> CellSet {
    let touched = regions
        .iter()
        .filter(|region| !(region.cells & cells).is_empty());
    touched.map(|region| region.place).collect()
}
