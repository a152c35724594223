//! A move is the lowest empty cell of a column.

use std::sync::Arc;

use noughts_board::{
    Barrier, Cell, CellSet, Line, Mark, Offers, Outcome, Position, Rulebook, Rules, State, Threats,
};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
pub const RULES: Rules = Rules::new(&Gravity, [COLUMNS, ROWS], 4, None);

pub struct Gravity;

impl Rulebook for Gravity {
    fn name(&self) -> &'static str {
        "gravity"
    }

    fn offers(&self) -> Offers {
        Offers {
            sizes: false,
            diagrams: false,
            hints: true,
            lessons: true,
            puzzles: true,
            tree: false,
        }
    }

    fn usual_rules(&self) -> Rules {
        RULES
    }

    /// A column alone stands for its lowest empty cell, or its top one if it is full.
    fn read_move(&self, position: &Position, word: &str) -> Option<Cell> {
        let column = match *word.to_ascii_lowercase().as_bytes() {
            [letter @ b'a'..=b'g'] => letter - b'a',
            [digit @ b'1'..=b'7'] => digit - b'1',
            _ => return word.parse().ok(),
        };
        landing(position.empty_cells(), column).or(Cell::new(column, 0))
    }

    fn is_run_of_moves(&self, word: &str) -> bool {
        let is_column = |it: u8| matches!(it, b'a'..=b'g' | b'A'..=b'G');
        word.bytes().all(|it| it.is_ascii_digit()) || word.bytes().all(is_column)
    }

    fn marks_fall(&self) -> bool {
        true
    }

    fn start(&self, _: Rules) -> Arc<dyn State> {
        Arc::new(Tray::default())
    }

    fn starter_wins(&self, _: Rules) -> bool {
        true
    }

    fn threats(&self, position: &Position) -> Threats {
        let marks = position.marks(position.turn().other());
        let mut threats = Threats::default();
        for cell in position.legal_moves() {
            for line in lines(cell, marks) {
                threats.cells = threats.cells.with(cell);
                threats.lines = threats.lines | line.cells;
            }
        }
        threats
    }

    fn forks(&self, position: &Position) -> CellSet {
        let is_fork =
            |next: Position| next.threats().cells.len() > 1 && next.winning_moves().is_empty();
        let moves = position.legal_moves().iter();
        moves
            .filter(|&cell| position.after(cell).is_ok_and(is_fork))
            .collect()
    }
}

#[derive(Clone, Default)]
struct Tray {
    marks: [CellSet; 2],
    winner: Option<Mark>,
}

impl Tray {
    fn empty(&self) -> CellSet {
        RULES.cells() - self.marks[0] - self.marks[1]
    }
}

impl State for Tray {
    fn marks(&self, side: Mark) -> CellSet {
        self.marks[side as usize]
    }

    fn legal_moves(&self) -> CellSet {
        let empty = self.empty();
        (0..COLUMNS).filter_map(|it| landing(empty, it)).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.winner.map(Outcome::Win)).or(self.empty().is_empty().then_some(Outcome::Draw))
    }

    fn after(&self, mover: Mark, cell: Cell) -> Arc<dyn State> {
        let mut next = self.clone();
        next.marks[mover as usize] = self.marks(mover).with(cell);
        next.winner = lines(cell, self.marks(mover)).first().map(|_| mover);
        Arc::new(next)
    }

    fn winning_lines(&self, winner: Mark, last: Cell) -> Vec<Line> {
        lines(last, self.marks(winner))
    }

    fn barrier(&self, cell: Cell) -> Option<Barrier> {
        match landing(self.empty(), cell.column()) {
            None => Some(Barrier::Full(cell.column_name())),
            Some(lowest) => (cell < lowest).then_some(Barrier::Floats(lowest)),
        }
    }
}

fn landing(empty: CellSet, column: u8) -> Option<Cell> {
    let mut upwards = (0..ROWS).rev().filter_map(|row| Cell::new(column, row));
    upwards.find(|&cell| empty.contains(cell))
}

/// The lines that a mark on `cell` makes with these.
fn lines(cell: Cell, marks: CellSet) -> Vec<Line> {
    Line::through(cell, marks.with(cell), RULES.k()).collect()
}
