//! In a game that was lost from the start, the move that gave in too soon.

use noughts_board::Cell;
use noughts_search::Value;

use super::Review;

/// A move that is proven to lose later than the one played at `ply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub ply: usize,
    pub cell: Cell,
    /// The winner needs at least so many more moves.
    pub gain: u8,
}

impl Review {
    /// With [`Headline::WonFromStart`](super::Headline::WonFromStart), the loser's
    /// best proven chance to hold out longer; of equal ones, the last.
    pub fn longer_defence(&self) -> Option<Defence> {
        let defence = |ply| {
            let (findings, cell) = (
                self.study.findings(ply)?,
                self.study.lines(ply).first()?.cell(),
            );
            let lost_in = findings.of(self.game().moves()[ply]).winners_moves()?;
            let survived = (lost_in..u8::MAX).take_while(|&moves| findings.survives(cell, moves));
            let gain = survived.count() as u8;
            (gain > 0).then_some(Defence { ply, cell, gain })
        };
        self.hopeless_plies()
            .filter_map(defence)
            .max_by_key(|it| it.gain)
    }

    /// The loser's moves, if the game was lost from the start.
    pub(super) fn hopeless_plies(&self) -> impl Iterator<Item = usize> {
        let is_one_sided = self.puzzle.is_none() && self.last_change().is_none();
        (self.judged_plies())
            .filter(move |&ply| is_one_sided && self.study.value(ply) == Value::Loss)
    }
}
