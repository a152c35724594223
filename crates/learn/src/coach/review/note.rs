use noughts_board::{Cell, Game};
use noughts_search::Value;

use super::Review;
use crate::coach::tactics;

/// What is worth saying about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It completes a line.
    Wins,
    /// It leaves two winning cells, and the opponent no win of its own.
    Fork,
    /// It turns a draw, or even a win, into a loss for good.
    LosingMove { missed_win: bool },
    /// It turns a win into a draw, or into a loss that did not last.
    MissedWin,
    /// It passes over a win on the spot, or a short win for a move that is
    /// unproven. The mover may still be winning.
    MissedQuickWin,
    /// It turns a draw into a loss that did not last.
    Mistake,
    /// It is a slip by the estimates.
    LikelySlip,
}

/// What can be said of a move without a search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tactic {
    Wins,
    PassesWinOver,
    Forks,
    Nothing,
}

impl Tactic {
    pub fn of(before: &Game, cell: Cell) -> Tactic {
        match tactics::can_win(before) {
            true if before.position().winning_moves().contains(cell) => Tactic::Wins,
            true => Tactic::PassesWinOver,
            false if tactics::is_fork(before, cell) => Tactic::Forks,
            false => Tactic::Nothing,
        }
    }
}

impl Note {
    pub fn is_fault(self) -> bool {
        !matches!(self, Note::Wins | Note::Fork)
    }
}

impl Review {
    /// The note on the game's move with this index, once the game has been judged.
    pub fn note(&self, ply: usize) -> Option<Note> {
        let swing = self.swing(ply).filter(|_| self.is_judged())?;
        let is_slower = || {
            self.study
                .findings(ply)
                .is_some_and(|it| it.is_slower(swing.cell))
        };
        Some(
            match (
                swing.before.value,
                swing.after.value,
                self.tactics.get(ply)?,
            ) {
                (before @ (Value::Win | Value::Draw), Value::Loss, _) if self.stays_lost(ply) => {
                    Note::LosingMove {
                        missed_win: before == Value::Win,
                    }
                }
                (Value::Win, Value::Draw | Value::Loss, _) => Note::MissedWin,
                (Value::Draw, Value::Loss, _) => Note::Mistake,
                (_, _, Tactic::Wins) => Note::Wins,
                (_, _, Tactic::PassesWinOver) => Note::MissedQuickWin,
                (Value::Win, Value::Unknown, _) if is_slower() => Note::MissedQuickWin,
                _ if self.slip(ply).is_some() => Note::LikelySlip,
                (_, _, Tactic::Forks) => Note::Fork,
                (_, _, Tactic::Nothing) => return None,
            },
        )
    }

    fn stays_lost(&self, ply: usize) -> bool {
        let mut later = self.graph(self.game().mover(ply)).skip(ply + 1);
        later.all(|worth| worth.is_some_and(|it| it.value == Value::Loss))
    }
}
