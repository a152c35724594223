//! The server's clocks as they are shown here. Each reading is counted from its arrival, so the
//! device's time of day plays no part.

use super::{Client, Link, Readiness};
use crate::{
    dial::Dial,
    messages::Request,
    room::{Presence, Snapshot},
    tournament::Tournament,
};

/// An opponent who drops gets so long to come back, perhaps with a move.
const ABSENCE_MILLISECONDS: u64 = 30_000;
/// Two who are both there see a new board within so long of each other.
const ARRIVAL_MILLISECONDS: u64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Clocks {
    pub now: u64,
    pub turn: Option<Dial>,
    pub tournament: Option<Dial>,
    patience: Option<Dial>,
    /// Whether the latest snapshot asks to hear when the board is in view.
    owes_look: bool,
}

impl Clocks {
    /// Call it for every snapshot, even one equal to the last: the time has moved on.
    pub fn note(&mut self, snapshot: &Snapshot) {
        let (room, you) = (&snapshot.room, snapshot.you());
        self.turn = room.turn().and(room.clock).map(|time| {
            let left = snapshot.time_left;
            Dial::new(
                left.unwrap_or(time.milliseconds()),
                left.is_some() && !snapshot.is_paused(),
                self.now,
            )
        });
        self.owes_look = you.is_some_and(|you| snapshot.awaited[you as usize]);
        let wait = room.turn().and(you).and_then(|you| match room.clock {
            Some(_) => snapshot
                .is_held_by(you.other())
                .then_some(ARRIVAL_MILLISECONDS),
            None if snapshot.billing.is_some() => (!snapshot.is_your_turn()
                && !snapshot.is_paused())
            .then_some(Tournament::STALL_MILLISECONDS),
            None => {
                (snapshot.presence(you.other()) == Presence::Away).then_some(ABSENCE_MILLISECONDS)
            }
        });
        self.patience = wait.map(|wait| {
            self.patience.unwrap_or(Dial::Running {
                ends: self.now + wait,
            })
        });
    }

    /// With no connection the time is not known, and in an outage it does not run.
    pub fn stop(&mut self) {
        for dial in [&mut self.turn, &mut self.tournament].into_iter().flatten() {
            *dial = Dial::Stopped {
                left: dial.left(self.now),
            };
        }
    }
}

impl Client {
    /// Call it before each event, with the milliseconds of any steady clock. The dials go by that.
    pub fn set_time(&mut self, now: u64) {
        self.clocks.now = now;
    }

    /// The time of the side to move, while a timed round is running.
    pub fn move_clock(&self) -> Option<Dial> {
        self.confirmed().and(self.clocks.turn)
    }

    pub fn tournament_clock(&self) -> Option<Dial> {
        self.clocks.tournament
    }

    /// It runs while the opponent keeps the player waiting, with no clock to end that. Once it is
    /// up, the player may leave with no result.
    pub fn patience(&self) -> Option<Dial> {
        self.clocks.patience
    }

    pub(super) fn tell_look(&mut self) {
        let is_looking = self.link == Link::Idle && self.readiness != Readiness::Away;
        if is_looking
            && let Some(round) = self.confirmed().map(|it| it.room.round)
            && std::mem::take(&mut self.clocks.owes_look)
        {
            self.send(&Request::Look(round));
        }
    }
}
