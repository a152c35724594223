//! Any empty cell is a move, and five or more in a line win.

use std::sync::Arc;

use noughts_board::{
    Cell, CellSet, Line, Mark, Offers, Outcome, Position, Rulebook, Rules, RulesError, Shape,
    State, Threats,
};

use crate::gaps::{gaps, shapes};

pub const SIDE: u8 = 15;
pub const RULES: Rules = Rules::new(&Gomoku, [SIDE, SIDE], 5, None);

pub struct Gomoku;

impl Rulebook for Gomoku {
    fn name(&self) -> &'static str {
        "gomoku"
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

    fn read_rules(&self, word: &str) -> Option<Result<Rules, RulesError>> {
        let word = word.to_ascii_lowercase().replace('×', "x");
        let is_own = [self.name(), "15x15k5", "15x15"].contains(&word.as_str());
        is_own.then_some(Ok(RULES))
    }

    fn is_on_paper(&self) -> bool {
        true
    }

    fn start(&self, _: Rules) -> Arc<dyn State> {
        Arc::new(Paper::default())
    }

    fn winning_moves(&self, position: &Position) -> Option<CellSet> {
        Some(gaps(position.marks(position.turn()), position.empty_cells(), 1).cells)
    }

    fn threats(&self, position: &Position) -> Threats {
        gaps(
            position.marks(position.turn().other()),
            position.empty_cells(),
            1,
        )
    }

    /// An open four, or two fours at once.
    fn forks(&self, position: &Position) -> CellSet {
        let (own, empty) = (position.marks(position.turn()), position.empty_cells());
        let threats = self.threats(position).cells;
        let is_fork = |&cell: &Cell| {
            threats.without(cell).is_empty()
                && gaps(own.with(cell), empty.without(cell), 1).cells.len() > 1
        };
        gaps(own, empty, 2).cells.iter().filter(is_fork).collect()
    }

    fn shapes(&self, position: &Position) -> Vec<Shape> {
        shapes(position)
    }
}

#[derive(Clone, Default)]
struct Paper {
    marks: [CellSet; 2],
    winner: Option<Mark>,
}

impl State for Paper {
    fn marks(&self, side: Mark) -> CellSet {
        self.marks[side as usize]
    }

    fn legal_moves(&self) -> CellSet {
        RULES.cells() - self.marks[0] - self.marks[1]
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.winner.map(Outcome::Win)).or(self.legal_moves().is_empty().then_some(Outcome::Draw))
    }

    fn after(&self, mover: Mark, cell: Cell) -> Arc<dyn State> {
        let mut next = self.clone();
        next.marks[mover as usize] = self.marks(mover).with(cell);
        next.winner = next.winning_lines(mover, cell).first().map(|_| mover);
        Arc::new(next)
    }

    fn winning_lines(&self, winner: Mark, last: Cell) -> Vec<Line> {
        Line::through(last, self.marks(winner), RULES.k()).collect()
    }
}
