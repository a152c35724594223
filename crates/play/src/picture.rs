use noughts_board::{Cell, CellSet, Game, Line, Mark, Region, Shape};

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
    /// Whether it is squared paper, on which a touch aims before it plays.
    pub paper: bool,
    /// The threats that are read out with the marks.
    pub shapes: Vec<Shape>,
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
    /// A mark would land here if the pointer were released, or the aim confirmed.
    pub aimed: bool,
    /// It can be played, and the pointer is over it.
    pub hovered: bool,
    /// The cell's region, if that is closed.
    pub closed: Option<Region>,
    /// The places of the regions in which a move here would be answered.
    pub sends_to: CellSet,
}

/// The part of a board that a small drawing shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Its first column and row.
    pub corner: [u8; 2],
    pub size: [u8; 2],
}

impl Window {
    const LEAST_SIDE: u8 = 7;

    /// On paper, a square around the marks. Any other board is shown whole.
    pub fn of(game: &Game) -> Window {
        let rules = game.rules();
        let size = [rules.columns(), rules.rows()];
        if !rules.is_on_paper() || game.moves().is_empty() {
            return Window {
                corner: [0, 0],
                size,
            };
        }
        let spans = [Cell::column, Cell::row].map(|place| {
            let places = game.moves().iter().map(|&it| place(it));
            places.fold((u8::MAX, 0), |(from, to), it| {
                (from.min(it), to.max(it + 1))
            })
        });
        let side = (spans.iter()).fold(Window::LEAST_SIDE, |side, (from, to)| side.max(to - from));
        let start = |axis: usize| {
            let (from, to) = spans[axis];
            ((from + to).saturating_sub(side) / 2).min(size[axis] - side)
        };
        Window {
            corner: [0, 1].map(start),
            size: [side; 2],
        }
    }

    /// Where a cell of the board is in the window.
    pub fn place(self, cell: Cell) -> Option<Cell> {
        let [column, row] = self.corner;
        let place = cell.offset(-(column as i8), -(row as i8))?;
        (place.column() < self.size[0] && place.row() < self.size[1]).then_some(place)
    }

    pub fn places(self, cells: CellSet) -> CellSet {
        cells.iter().filter_map(|it| self.place(it)).collect()
    }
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
            paper: game.rules().is_on_paper(),
            shapes: position.shapes(),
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

    /// Only its [`Window`], to be looked at.
    pub fn close_up(game: &Game) -> Picture {
        let (whole, window) = (Picture::of(game, CellSet::EMPTY), Window::of(game));
        let line = |line: &Line| {
            let (from, to) = (window.place(line.from)?, window.place(line.to)?);
            let cells = window.places(line.cells);
            Some(Line { from, to, cells })
        };
        Picture {
            columns: window.size[0],
            rows: window.size[1],
            crosses: window.places(whole.crosses),
            noughts: window.places(whole.noughts),
            last: whole.last.and_then(|it| window.place(it)),
            lines: whole.lines.iter().filter_map(line).collect(),
            ..whole
        }
    }

    /// Whether this cell, or its column, is one to choose. It does not ask whose turn it is,
    /// so that a change of turn leaves most cells as they were.
    pub fn is_open(&self, cell: Cell) -> bool {
        let target = self.target(cell);
        match [self.playable, self.legal].iter().find(|it| !it.is_empty()) {
            Some(moves) => moves.contains(target),
            None => !(self.crosses | self.noughts).contains(target),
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
        if !self.falls {
            return cell;
        }
        let taken = self.crosses | self.noughts;
        let mut upwards = (0..self.rows)
            .rev()
            .filter_map(|row| Cell::new(cell.column(), row));
        let is_target = |it: &Cell| !taken.contains(*it) || it.row() == 0;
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
            hovered: false,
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

#[test]
fn a_window_on_paper_holds_every_mark_and_stays_on_the_board() {
    for (game, corner, size) in [
        ("gravity d6", [0, 0], [7, 6]),
        ("gomoku", [0, 0], [15, 15]),
        ("gomoku h8", [4, 4], [7, 7]),
        ("gomoku a15", [0, 8], [7, 7]),
        ("gomoku c2 l3", [2, 0], [10, 10]),
        ("gomoku a1 o15", [0, 0], [15, 15]),
    ] {
        let window = Window::of(&noughts_games::game(game).unwrap());
        assert_eq!(window, Window { corner, size }, "{game}");
    }
}
