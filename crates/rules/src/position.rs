use crate::{Cell, CellSet, Line, Mark, Rules};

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
    #[error("the game is already over")]
    GameOver,
}

/// The marks on a board and the side to move. In an extended game the order of
/// the marks counts too, so equal positions have the same future.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    turn: Mark,
    marks: [CellSet; 2],
    /// Oldest first. Empty in a classic game, where order has no effect.
    queues: [Vec<Cell>; 2],
    outcome: Option<Outcome>,
}

impl Position {
    pub fn new(rules: Rules, first: Mark) -> Position {
        Position {
            rules,
            turn: first,
            marks: Default::default(),
            queues: Default::default(),
            outcome: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn marks(&self, side: Mark) -> CellSet {
        self.marks[side as usize]
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&side| self.marks(side).contains(cell))
    }

    /// A side's marks in the order in which they will vanish; none in a classic game.
    pub fn queue(&self, side: Mark) -> &[Cell] {
        &self.queues[side as usize]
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
        match self.outcome {
            None => self.empty_cells(),
            Some(_) => CellSet::EMPTY,
        }
    }

    /// The position after the side to move marks `cell`.
    pub fn after(&self, cell: Cell) -> Result<Position, IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.rules.cells().contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        if self.mark_at(cell).is_some() {
            return Err(IllegalMove::Taken);
        }

        let mover = self.turn;
        let mut next = self.clone();
        let marks = &mut next.marks[mover as usize];
        let queue = &mut next.queues[mover as usize];
        *marks = marks.with(cell);
        if self.rules.is_extended() {
            queue.push(cell);
        }
        if self.vanishing(mover).is_some() {
            *marks = marks.without(queue.remove(0));
        }

        next.turn = mover.other();
        if next.lines_through(cell).next().is_some() {
            next.outcome = Some(Outcome::Win(mover));
        } else if next.empty_cells().is_empty() {
            next.outcome = Some(Outcome::Draw);
        }
        Ok(next)
    }

    /// The winning lines that pass through a cell.
    pub(crate) fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> + use<> {
        let marks = self
            .mark_at(cell)
            .map_or(CellSet::EMPTY, |side| self.marks(side));
        Line::through(cell, marks, self.rules.k())
    }
}
