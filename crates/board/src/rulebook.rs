//! What a game must provide for its rules. Everything else reaches these through
//! [`Rules`] and [`Position`].

use std::{fmt, sync::Arc};

use crate::{
    Barrier, Cell, CellSet, Line, Mark, Outcome, Position, Region, Rules, RulesError, Shape,
    Threats,
};

/// What a game has beyond its rules and its opponent. Pages ask this, never which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offers {
    /// The players choose the board's size and the length of a line.
    pub sizes: bool,
    /// A position can be typed cell by cell, as in `x.o/.x./...`.
    pub diagrams: bool,
    pub hints: bool,
    /// A mistake in it can lead to the lesson on lines, blocks or forks.
    pub lessons: bool,
    pub puzzles: bool,
    /// The picture of minimax, which takes any empty cell for a move and k in a row for a win.
    pub tree: bool,
}

/// One game: its rule sets, its notation, and what can be seen in it without a search.
pub trait Rulebook: Sync {
    /// As addresses and markup have it.
    fn name(&self) -> &'static str;

    fn offers(&self) -> Offers;

    /// The rule set that it is played by unless another is chosen.
    fn usual_rules(&self) -> Rules;

    /// `None` unless the word is meant as one of this game's rule sets.
    fn read_rules(&self, word: &str) -> Option<Result<Rules, RulesError>> {
        let is_own = word.eq_ignore_ascii_case(self.name());
        is_own.then(|| Ok(self.usual_rules()))
    }

    fn write_rules(&self, _rules: Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }

    /// The move that a typed word stands for. It need not be legal.
    fn read_move(&self, _position: &Position, word: &str) -> Option<Cell> {
        word.parse().ok()
    }

    /// Whether a word is a run of moves, with one character for each.
    fn is_run_of_moves(&self, _word: &str) -> bool {
        false
    }

    /// Whether a mark falls down its column, so that a move is a choice of column.
    fn marks_fall(&self) -> bool {
        false
    }

    /// Whether the board is a sheet of squared paper, with too many cells to hit with a finger
    /// or to go through one by one. Its threats are told as [shapes](Rulebook::shapes).
    fn is_on_paper(&self) -> bool {
        false
    }

    /// The empty board.
    fn start(&self, rules: Rules) -> Arc<dyn State>;

    /// Whether positions can come round again, so that a game need not end by itself.
    fn can_repeat(&self) -> bool {
        false
    }

    /// Whether the side that starts is proven to have a forced win.
    fn starter_wins(&self, _rules: Rules) -> bool {
        false
    }

    /// The moves that win at once in an unfinished position, if there is a quicker way to know
    /// than to try each.
    fn winning_moves(&self, _position: &Position) -> Option<CellSet> {
        None
    }

    /// Where the side that has just moved could win next, in an unfinished position. A cell
    /// that a mark cannot fall to yet is no threat.
    fn threats(&self, position: &Position) -> Threats {
        let moves = position.legal_moves().iter();
        let next = moves.filter_map(|cell| position.after(cell).ok());
        let cells = next.fold(CellSet::EMPTY, |cells, next| cells | next.winning_moves());
        let lines = cells;
        Threats { cells, lines }
    }

    /// The moves that leave two winning cells and the opponent no win, where a player
    /// would call that a fork. The position is unfinished.
    fn forks(&self, _position: &Position) -> CellSet {
        CellSet::EMPTY
    }

    /// Both sides' fours, and then their open threes, in an unfinished position.
    fn shapes(&self, _position: &Position) -> Vec<Shape> {
        Vec::new()
    }
}

/// A game's own record of a board. Two that have the same marks, queues and legal moves
/// must have the same future.
pub trait State: Send + Sync {
    fn marks(&self, side: Mark) -> CellSet;

    /// It is asked only while there is no outcome.
    fn legal_moves(&self) -> CellSet;

    fn outcome(&self) -> Option<Outcome>;

    /// The state after a legal move.
    fn after(&self, mover: Mark, cell: Cell) -> Arc<dyn State>;

    /// The lines that the move which won the game completed.
    fn winning_lines(&self, winner: Mark, last: Cell) -> Vec<Line>;

    /// A side's marks in the order in which they will vanish; none if marks stay.
    fn queue(&self, _side: Mark) -> &[Cell] {
        &[]
    }

    /// The board's regions in reading order; none if it is all of one piece.
    fn regions(&self) -> Vec<Region> {
        Vec::new()
    }

    /// Why a cell of the board is no legal move. `None` if it is just taken.
    fn barrier(&self, _cell: Cell) -> Option<Barrier> {
        None
    }
}
