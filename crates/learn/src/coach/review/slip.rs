//! How much each move gave away, and what that adds up to.

use noughts_board::{Cell, Mark, Outcome};
use noughts_search::Value;

use super::Review;
use crate::coach::Worth;

/// A smaller drop is within the estimates' own wavering.
const SLIP: u8 = 10;
/// In a game that was lost by degrees, the loser's worst move is a slip if it cost this much. Try
/// again would accept a move that cost less.
const LEAST_SLIP: u8 = 6;
/// Each point that a move gives away costs it so much accuracy. So a draw that is lost scores 0.
const PENALTY: u32 = 2;

/// A move that cost its maker much, or seems to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub ply: usize,
    pub cell: Cell,
    /// What the position was worth to the mover before the move, and after it.
    pub before: Worth,
    pub after: Worth,
}

impl Slip {
    pub fn is_proven(self) -> bool {
        self.before.is_proven() && self.after.is_proven()
    }

    /// In points of the share.
    pub fn cost(self) -> u8 {
        self.before.share.saturating_sub(self.after.share)
    }
}

impl Review {
    /// The game's move with this index, if it was much worse than another.
    pub fn slip(&self, ply: usize) -> Option<Slip> {
        self.swing(ply)
            .filter(|&it| self.is_costly(it) && self.is_judged())
    }

    pub(super) fn is_costly(&self, swing: Slip) -> bool {
        swing.cost() >= SLIP || swing.cost() >= LEAST_SLIP && self.worst_slip() == Some(swing)
    }

    pub fn slips(&self, side: Mark) -> Vec<Slip> {
        self.plies_of(side)
            .filter_map(|ply| self.slip(ply))
            .collect()
    }

    /// From 0 to 100: the mean of what a side's moves score. Those that could not go wrong, being
    /// forced or already lost, are left out.
    pub fn accuracy(&self, side: Mark) -> Option<u8> {
        let matters = |it: &Slip| self.study.choices(it.ply) > 1 && it.before.value != Value::Loss;
        let (mut sum, mut count) = (0, 0);
        for swing in self
            .plies_of(side)
            .filter_map(|ply| self.swing(ply))
            .filter(matters)
        {
            sum += 100u32.saturating_sub(PENALTY * u32::from(swing.cost()));
            count += 1;
        }
        let mean = (sum + count / 2).checked_div(count)?;
        self.is_judged().then_some(mean as u8)
    }

    /// The largest slip, and in a game that was won, the loser's.
    pub(super) fn worst_slip(&self) -> Option<Slip> {
        let game = self.game();
        let did_not_win = |&ply: &usize| game.outcome() != Some(Outcome::Win(game.mover(ply)));
        let swings = self
            .judged_plies()
            .filter(did_not_win)
            .filter_map(|ply| self.swing(ply));
        let least = match game.outcome() {
            Some(Outcome::Win(_)) => LEAST_SLIP,
            _ => SLIP,
        };
        swings
            .max_by_key(|it| it.cost())
            .filter(|it| it.cost() >= least)
    }

    /// A move that is judged, as if it were a slip.
    pub(super) fn swing(&self, ply: usize) -> Option<Slip> {
        Some(Slip {
            ply,
            cell: *self
                .game()
                .moves()
                .get(ply)
                .filter(|_| self.judged_plies().contains(&ply))?,
            before: self.study.worth(ply)?,
            after: self.study.worth(ply + 1)?.opposite(),
        })
    }

    fn plies_of(&self, side: Mark) -> impl Iterator<Item = usize> {
        self.judged_plies()
            .filter(move |&ply| self.game().mover(ply) == side)
    }
}
