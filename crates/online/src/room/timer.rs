//! A room knows how long a move may take. A [`Timer`] knows whether that time runs, and when it is up.

use noughts_board::Mark;

use super::{Ending, Room};

/// How long players have to come back after an outage, or to come to a game that the server has
/// made for them. It is longer than a client's longest wait between attempts.
pub(crate) const PATIENCE_MILLISECONDS: u64 = 15_000;
/// Whoever looked longer ago than this may have gone since.
const FRESH_MILLISECONDS: u64 = 5000;
/// For a move that is on its way.
const TRANSIT_MILLISECONDS: u64 = 300;

/// Its times are the milliseconds of any steady clock. It is kept only in memory: after a
/// restart or any other outage, a new one gives the mover a whole move again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    moment: (u32, usize),
    /// `None` until both players have had the round's board in view.
    deadline: Option<u64>,
    /// Whether X, and O, have yet to look at the board or move while this timer has been there.
    awaited: [bool; 2],
    looked_at: u64,
    made_at: u64,
    not_before: u64,
}

impl Timer {
    /// The timer that a room calls for now, given the one that it had.
    pub fn follow(old: Option<Timer>, room: &Room, now: u64) -> Option<Timer> {
        let (mover, time) = (room.turn()?, room.clock?);
        let mut timer = old.filter(|it| it.moment.0 == room.round).unwrap_or(Timer {
            moment: room.moment(),
            deadline: None,
            awaited: [true; 2],
            looked_at: now,
            made_at: now,
            not_before: now,
        });
        if timer.moment != room.moment() {
            (timer.moment, timer.deadline) = (room.moment(), None);
            timer.awaited[mover.other() as usize] = false;
        }
        // Whoever has moved has seen the board, though it may have been before an outage.
        let has_seen = |side| !timer.awaited[side as usize] || room.has_moved_since(side, 0);
        if Mark::BOTH.into_iter().all(has_seen) {
            let start = match timer.awaited[mover as usize] {
                true => timer.made_at + PATIENCE_MILLISECONDS,
                false => timer.not_before,
            };
            let latest = start.max(now) + u64::from(time.milliseconds());
            timer.deadline = Some(timer.deadline.map_or(latest, |old| old.min(latest)));
        }
        Some(timer)
    }

    /// A player has that round's board in view. [`follow`](Self::follow) must come next.
    pub fn look(&mut self, side: Mark, round: u32) {
        self.awaited[side as usize] &= round != self.moment.0;
    }

    /// The same between friends, who may wait for ever. If the other looked long ago, they are
    /// asked again, so that no clock starts for someone who has left.
    pub fn look_at(&mut self, side: Mark, round: u32, now: u64) {
        if round == self.moment.0 && !self.has_started() {
            let is_stale = now > self.looked_at + FRESH_MILLISECONDS;
            self.awaited[side.other() as usize] |= is_stale;
            self.looked_at = now;
        }
        self.look(side, round);
    }

    /// Waits again for the side that is not to move. The mover's time runs on.
    pub(crate) fn recalling(mut self, side: Mark, now: u64) -> Timer {
        (self.awaited[side as usize], self.made_at) = (true, now);
        self
    }

    pub(crate) fn not_before(self, not_before: u64) -> Timer {
        Timer { not_before, ..self }
    }

    pub(crate) fn deadline(self) -> Option<u64> {
        self.deadline
    }

    /// For a timer that stood still through a restart, and so owes nobody any time.
    pub(crate) fn until(self, deadline: u64) -> Timer {
        Timer {
            deadline: Some(deadline),
            awaited: [false; 2],
            ..self
        }
    }

    pub fn awaited(self) -> [bool; 2] {
        self.awaited
    }

    /// `None` until it starts. It is more than a move's time while the mover is waited for.
    pub fn left(self, now: u64) -> Option<u32> {
        Some(self.deadline?.saturating_sub(now) as u32)
    }

    pub fn has_started(self) -> bool {
        self.deadline.is_some()
    }

    pub fn has_run_out(self, now: u64) -> bool {
        self.deadline
            .is_some_and(|deadline| now >= deadline + TRANSIT_MILLISECONDS)
    }

    /// Whether a player has had long enough to come to the board, and has not.
    pub fn is_deserted(self, now: u64) -> bool {
        !self.has_started() && now >= self.made_at + PATIENCE_MILLISECONDS
    }
}

impl Room {
    /// The side to move loses, if this timer is still its own. `time` is in milliseconds since 1970.
    pub fn run_out(&mut self, timer: Timer, time: u64) -> bool {
        let Some(side) = self.turn().filter(|_| timer.moment == self.moment()) else {
            return false;
        };
        self.stop(Ending::RanOut(side), time);
        true
    }

    /// Strangers who have not come to the board leave, with no result. Says whether any did.
    pub fn desert(&mut self, timer: Timer) -> bool {
        let is_due =
            self.is_first_meeting() && self.turn().is_some() && timer.moment == self.moment();
        if is_due {
            [self.x.left, self.o.left] = timer.awaited;
            self.note_change(0);
        }
        is_due
    }

    fn moment(&self) -> (u32, usize) {
        (self.round, self.game.moves().len())
    }
}
