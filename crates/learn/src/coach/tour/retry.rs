//! Try again, which asks for a better move at each of the player's slips.

use noughts_board::{Cell, CellSet, Mark};
use noughts_play::address::Players;
use noughts_search::Value;

use super::{Mode, Tour};
use crate::coach::{Line, Review, Worth};

/// A move within so many points of the best is as good.
const AS_GOOD: u8 = 5;
/// A hint lights the best move among so many others.
const DECOYS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is as good as the best.
    Right,
    /// It is not, but it is better than the move that was played.
    Better,
    Wrong,
    /// The player asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Retry {
    /// The plies of the slips, and the one that is being tried.
    plies: Vec<usize>,
    pub index: usize,
    pub tried: Option<Cell>,
    /// `None` while the move that was tried is being examined.
    pub verdict: Option<Verdict>,
    /// A hint: one of these is the best move.
    pub lit: CellSet,
}

impl Retry {
    pub fn count(&self) -> usize {
        self.plies.len()
    }

    /// Whether this slip has its answer.
    pub fn is_over(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Right | Verdict::Shown))
    }

    pub(super) fn answer(&mut self, cell: Cell, review: &mut Review) {
        if !self.is_over() {
            (self.tried, self.verdict) = (Some(cell), None);
            review.examine(cell);
            self.judge(review);
        }
    }

    pub(super) fn judge(&mut self, review: &Review) {
        let verdict = || {
            let (worth, played) = (review.examined()?, review.line(review.played()?)?.worth);
            Some(match is_as_good(worth, review.worth()?) {
                true => Verdict::Right,
                false if worth.share > played.share + AS_GOOD => Verdict::Better,
                false => Verdict::Wrong,
            })
        };
        self.verdict = self.verdict.or_else(verdict);
    }
}

/// Where a win is proven, only a win will do, and a proven loss never will.
fn is_as_good(worth: Worth, best: Worth) -> bool {
    match best.value {
        Value::Win => worth.value == Value::Win,
        _ => worth.value != Value::Loss && worth.share + AS_GOOD >= best.share,
    }
}

impl Tour {
    /// The plies of the player's slips. Two friends at one screen are both the player, and where
    /// nobody is named it is the other side if the first has none.
    fn own_slips(&self) -> Vec<usize> {
        let is_own = |side: Mark| match self.players {
            _ if side == self.you => true,
            Players::Friends(_) => true,
            Players::Unknown => self.review.slips(self.you).is_empty(),
            Players::Computer(_) | Players::Online(_) => false,
        };
        let (game, sides) = (
            self.review.game(),
            Mark::BOTH.map(|side| is_own(side).then_some(side)),
        );
        let is_wanted = |&ply: &usize| {
            sides.contains(&Some(game.mover(ply))) && self.review.slip(ply).is_some()
        };
        (0..self.review.plies()).filter(is_wanted).collect()
    }

    pub fn can_retry(&self) -> bool {
        !self.own_slips().is_empty()
    }

    pub fn retry(&mut self) {
        self.ask(self.own_slips(), 0);
    }

    /// Goes on to the next slip, or back to the game after the last.
    pub fn retry_next(&mut self) {
        if let Mode::Retry(retry) = &self.mode {
            self.ask(retry.plies.clone(), retry.index + 1);
        }
    }

    fn ask(&mut self, plies: Vec<usize>, index: usize) {
        let Some(&ply) = plies.get(index) else {
            return self.resume();
        };
        self.review.go_to(ply);
        self.enter(Mode::Retry(Retry {
            plies,
            index,
            tried: None,
            verdict: None,
            lit: CellSet::EMPTY,
        }));
    }

    pub fn hint(&mut self) {
        let review = &self.review;
        if let (Mode::Retry(retry), [best, others @ ..]) = (&mut self.mode, review.lines()) {
            let is_untried = |it: &Cell| ![review.played(), retry.tried].contains(&Some(*it));
            let decoys = others
                .iter()
                .map(Line::cell)
                .filter(is_untried)
                .take(DECOYS);
            retry.lit = decoys.chain([best.cell()]).collect();
            self.steps += 1;
        }
    }

    pub fn show_answer(&mut self) {
        if let (Mode::Retry(retry), [best, ..]) = (&mut self.mode, self.review.lines()) {
            (retry.tried, retry.verdict) = (Some(best.cell()), Some(Verdict::Shown));
            self.steps += 1;
        }
    }
}
