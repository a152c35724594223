//! Two seats and their run of rounds.

mod action;
mod deeds;
mod proposal;
mod snapshot;
mod timer;

use noughts_board::{Game, Mark, Outcome};
use noughts_play::Score;
use serde::{Deserialize, Serialize};

pub(crate) use self::timer::PATIENCE_MILLISECONDS;
pub use self::{
    action::{Action, Deed, Effect, Objection},
    proposal::{Proposal, Seek},
    snapshot::{Billing, CallOff, Presence, Role, Snapshot},
    timer::Timer,
};
use crate::{durations::MoveTime, name::Name, text};

/// A round gives way to the next only when both players have asked, and so have seen it
/// end. That is why no earlier rounds are kept: nobody can have missed one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// Grows by one with every change.
    pub revision: u32,
    /// Counts from 0.
    pub round: u32,
    #[serde(with = "text::game")]
    pub game: Game,
    pub clock: Option<MoveTime>,
    /// How the round ended, if its moves did not end it.
    pub stopped: Option<Ending>,
    /// In milliseconds since 1970.
    pub ended_at: Option<u64>,
    pub earlier_draws: u32,
    /// The server paired them.
    pub is_between_strangers: bool,
    pub x: Seat,
    pub o: Seat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub taken: bool,
    pub name: Name,
    pub offers_draw: bool,
    pub wants_rematch: bool,
    pub left: bool,
    /// The ply of this round's latest offer. Each ply allows one, so a declined offer
    /// that is sent again stays declined.
    pub offered_at: Option<u32>,
    pub earlier_wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resigned(#[serde(with = "text::mark")] Mark),
    RanOut(#[serde(with = "text::mark")] Mark),
    /// By staying away from a tournament's game that has no clock.
    Left(#[serde(with = "text::mark")] Mark),
    /// By agreement, or by calling it.
    Drawn,
    /// By a line, a full board, or the greatest length. The moves say it, so it is never sent.
    #[serde(skip)]
    Played(Outcome),
}

impl Ending {
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Played(outcome) => outcome,
            Ending::Resigned(loser) | Ending::RanOut(loser) | Ending::Left(loser) => {
                Outcome::Win(loser.other())
            }
            Ending::Drawn => Outcome::Draw,
        }
    }
}

impl Room {
    pub fn new(proposal: &Proposal) -> Room {
        let mut room = Room {
            revision: 0,
            round: 0,
            game: Game::new(proposal.rules, proposal.first),
            clock: proposal.clock,
            stopped: None,
            ended_at: None,
            earlier_draws: 0,
            is_between_strangers: false,
            x: Seat::default(),
            o: Seat::default(),
        };
        room.take_seat(proposal.side, &proposal.name);
        room
    }

    pub(crate) fn close(&mut self) {
        (self.x.left, self.o.left) = (true, true);
        self.note_change(0);
    }

    pub(crate) fn stop(&mut self, ending: Ending, time: u64) {
        self.stopped = Some(ending);
        self.note_change(time);
    }

    /// Whether it is the first round between strangers, who are not waited for as friends are.
    pub fn is_first_meeting(&self) -> bool {
        self.is_between_strangers && self.round == 0
    }

    /// Whether this side left, or never came, before strangers had a result.
    pub fn has_deserted(&self, side: Mark) -> bool {
        self.is_first_meeting() && self.ending().is_none() && self.seat(side).left
    }

    pub(crate) fn rename(&mut self, side: Mark, name: &Name) {
        self.take_seat(side, name);
        self.note_change(0);
    }

    /// `time` is kept only if the round has just ended.
    fn note_change(&mut self, time: u64) {
        if self.turn().is_none() {
            (self.x.offers_draw, self.o.offers_draw) = (false, false);
        }
        self.ended_at = self.ending().and(self.ended_at.or(Some(time)));
        self.revision = self.revision.saturating_add(1);
    }

    pub fn seat(&self, side: Mark) -> &Seat {
        match side {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub fn free_seat(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| !self.seat(side).taken)
    }

    pub fn is_closed(&self) -> bool {
        self.x.left || self.o.left
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.outcome().map(Ending::Played).or(self.stopped)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// The side to move, while a move can be made.
    pub fn turn(&self) -> Option<Mark> {
        let runs = self.free_seat().is_none() && !self.is_closed() && self.ending().is_none();
        runs.then(|| self.game.position().turn())
    }

    pub fn score(&self, you: Mark) -> Score {
        let earlier = Score {
            you: self.seat(you).earlier_wins,
            draws: self.earlier_draws,
            them: self.seat(you.other()).earlier_wins,
        };
        earlier.with(self.outcome(), you)
    }

    /// The deed, tied to this moment.
    pub fn action(&self, deed: Deed) -> Action {
        Action {
            round: self.round,
            ply: self.game.moves().len() as u32,
            deed,
        }
    }

    /// Whether a side has made the move with this index, or a later one.
    pub(crate) fn has_moved_since(&self, side: Mark, ply: usize) -> bool {
        (ply..self.game.moves().len()).any(|ply| self.game.mover(ply) == side)
    }

    fn seat_mut(&mut self, side: Mark) -> &mut Seat {
        match side {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }

    pub(crate) fn take_seat(&mut self, side: Mark, name: &Name) {
        let seat = self.seat_mut(side);
        seat.taken = true;
        seat.name = name.clone();
    }
}
