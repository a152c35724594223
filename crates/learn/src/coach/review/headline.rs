use noughts_board::Mark;
use noughts_search::Value;

use super::{Review, Slip};
use crate::coach::{Hint, Worth};

/// What decided the game. An unfinished game is judged by the value of its last position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Working,
    /// There is no move to judge, or a puzzle has no win and no move changes that.
    NoMoves,
    /// The last move that is proven to have changed the result, or else the worst by the estimates.
    /// If none cost much, it is the one after which its maker was proven lost.
    Blame(Slip),
    /// The puzzle at this ply is won by its [advice](Review::advice).
    Answer(usize),
    /// This side had a forced win on the empty board, and never let it go.
    WonFromStart(Mark),
    /// Every position was drawn.
    NoMistake,
    NotProven,
}

impl Review {
    pub fn headline(&self) -> Headline {
        let first = self.game().first();
        match (self.winnable_puzzle(), self.study.value(0)) {
            _ if self.plies() == 0 => Headline::NoMoves,
            _ if !self.is_judged() => Headline::Working,
            (Some(ply), _) if self.study.value(ply) == Value::Win => Headline::Answer(ply),
            (Some(_), _) if !self.is_settled() => Headline::Working,
            (Some(_), _) => Headline::NotProven,
            _ if let Some(slip) = self.culprit() => Headline::Blame(slip),
            _ if self.last_change().is_some() => Headline::NotProven,
            _ if self.puzzle.is_some() => Headline::NoMoves,
            (_, Value::Win) => Headline::WonFromStart(first),
            (_, Value::Loss) => Headline::WonFromStart(first.other()),
            (_, Value::Draw) => Headline::NoMistake,
            (_, Value::Unknown) => Headline::NotProven,
        }
    }

    /// The best move at a slip or a puzzle, with its reason and its worth. It is the first of the
    /// position's lines, so it changes as soon as that is refuted.
    pub fn advice(&self, ply: usize) -> Option<(Hint, Worth)> {
        // Where little is left to lose, the best move is only the last to be refuted.
        if self.puzzle != Some(ply) && !self.is_costly(self.swing(ply)?) {
            return None;
        }
        let (best, own) = (self.study.lines(ply).first()?, self.study.worth(ply)?);
        let (game, findings) = (self.study.game_at(ply), self.study.findings(ply)?);
        // The position can be known to be better than any move that has been found in it.
        (best.worth.share == own.share).then(|| {
            (
                Hint::explain(&game, best.cell(), own.value, findings),
                best.worth,
            )
        })
    }

    /// The ply at which the headline gives advice.
    pub(super) fn turning_point(&self) -> Option<usize> {
        self.winnable_puzzle()
            .or_else(|| Some(self.culprit().filter(|&it| self.is_costly(it))?.ply))
    }

    fn culprit(&self) -> Option<Slip> {
        let last = self.last_change();
        // A proof that comes only near the end says less than the estimates before it.
        (last.filter(|it| it.is_proven()))
            .or_else(|| self.worst_slip())
            .or(last.filter(|it| it.after.value == Value::Loss))
    }

    /// An address can call any position a puzzle.
    fn winnable_puzzle(&self) -> Option<usize> {
        self.puzzle
            .filter(|&ply| matches!(self.study.value(ply), Value::Win | Value::Unknown))
    }

    /// The last move at which what is proven changes.
    pub(super) fn last_change(&self) -> Option<Slip> {
        let mut swings = self.judged_plies().rev().filter_map(|ply| self.swing(ply));
        swings.find(|it| it.before.value != it.after.value)
    }
}
