use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use crate::{Barrier, Cell, CellSet, Line, Mark, Region, Rules, Shape, State, Threats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Mark),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("that cell is not on the board")]
    OffBoard,
    #[error("that cell is taken")]
    Taken,
    #[error(transparent)]
    Barred(Barrier),
    #[error("the game is already over")]
    GameOver,
}

/// A board of any game, and the side to move. Equal positions have the same future.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    turn: Mark,
    state: Arc<dyn State>,
}

impl Position {
    pub fn new(rules: Rules, first: Mark) -> Position {
        Position {
            rules,
            turn: first,
            state: rules.book().start(rules),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    pub fn marks(&self, side: Mark) -> CellSet {
        self.state.marks(side)
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&side| self.marks(side).contains(cell))
    }

    /// A side's marks in the order in which they will vanish; none if marks stay.
    pub fn queue(&self, side: Mark) -> &[Cell] {
        self.state.queue(side)
    }

    /// The mark that goes when `side` next moves.
    pub fn vanishing(&self, side: Mark) -> Option<Cell> {
        let queue = self.queue(side);
        (queue.len() == usize::from(self.rules.mark_limit()?)).then(|| queue[0])
    }

    pub fn empty_cells(&self) -> CellSet {
        self.rules.cells() - self.marks(Mark::X) - self.marks(Mark::O)
    }

    pub fn legal_moves(&self) -> CellSet {
        match self.outcome() {
            None => self.state.legal_moves(),
            Some(_) => CellSet::EMPTY,
        }
    }

    /// The moves that win at once.
    pub fn winning_moves(&self) -> CellSet {
        let win = Some(Outcome::Win(self.turn));
        let wins = |&cell: &Cell| self.state.after(self.turn, cell).outcome() == win;
        let known = self
            .outcome()
            .is_none()
            .then(|| self.rules.book().winning_moves(self));
        (known.flatten()).unwrap_or_else(|| self.legal_moves().iter().filter(wins).collect())
    }

    /// Where the side that has just moved could win next. That can be the cell which the
    /// side to move is about to vacate, and so cannot block.
    pub fn threats(&self) -> Threats {
        match self.outcome() {
            None => self.rules.book().threats(self),
            Some(_) => Threats::default(),
        }
    }

    /// The moves that leave two winning cells, and the opponent no win of its own.
    pub fn forks(&self) -> CellSet {
        match self.outcome() {
            None => self.rules.book().forks(self),
            Some(_) => CellSet::EMPTY,
        }
    }

    /// Both sides' fours and then their open threes, in a game whose players speak of those.
    pub fn shapes(&self) -> Vec<Shape> {
        match self.outcome() {
            None => self.rules.book().shapes(self),
            Some(_) => Vec::new(),
        }
    }

    /// The board's regions in reading order; none if it is all of one piece.
    pub fn regions(&self) -> Vec<Region> {
        self.state.regions()
    }

    pub fn region_of(&self, cell: Cell) -> Option<Region> {
        self.regions()
            .into_iter()
            .find(|region| region.cells.contains(cell))
    }

    /// The region that holds every legal move, if one does.
    pub fn confined_to(&self) -> Option<Region> {
        let moves = self.legal_moves();
        let region = self.region_of(moves.iter().next()?)?;
        (moves - region.cells).is_empty().then_some(region)
    }

    /// The position after the side to move marks `cell`.
    pub fn after(&self, cell: Cell) -> Result<Position, IllegalMove> {
        if !self.legal_moves().contains(cell) {
            return Err(self.fault(cell));
        }
        Ok(Position {
            rules: self.rules,
            turn: self.turn.other(),
            state: self.state.after(self.turn, cell),
        })
    }

    fn fault(&self, cell: Cell) -> IllegalMove {
        if self.outcome().is_some() {
            IllegalMove::GameOver
        } else if !self.rules.cells().contains(cell) {
            IllegalMove::OffBoard
        } else {
            (self.state.barrier(cell)).map_or(IllegalMove::Taken, IllegalMove::Barred)
        }
    }

    /// `last` is the move that led here.
    pub(crate) fn winning_lines(&self, last: Cell) -> Vec<Line> {
        match self.outcome() {
            Some(Outcome::Win(winner)) => self.state.winning_lines(winner, last),
            _ => Vec::new(),
        }
    }

    fn sides(&self) -> [(CellSet, &[Cell]); 2] {
        Mark::BOTH.map(|side| (self.marks(side), self.queue(side)))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        // The first two are cheap, and tell most positions apart.
        self.turn == other.turn
            && self.marks(Mark::X) == other.marks(Mark::X)
            && self.sides() == other.sides()
            && self.legal_moves() == other.legal_moves()
            && self.rules == other.rules
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.turn, self.sides()).hash(hasher);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.rules, self.turn, self.sides()).fmt(f)
    }
}
