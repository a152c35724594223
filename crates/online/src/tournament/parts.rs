//! The parts of a tournament, which are saved one by one so that a move writes little.

use std::collections::BTreeSet;

use noughts_board::Mark;

use super::standings::{Membership, Phase, Regulations, points};
use crate::{
    name::Name,
    room::{CallOff, Ending, Room, Timer},
};

#[derive(Clone, Debug)]
pub struct Head {
    pub regulations: Regulations,
    pub phase: Phase,
    /// The milliseconds for which it has run. Every other time in it goes by this, so all stop
    /// together.
    pub elapsed: u64,
    pub is_open: bool,
    /// How many have begun, in this run and any before it.
    pub games: u32,
}

impl Head {
    pub(super) fn new(regulations: Regulations) -> Head {
        Head {
            regulations,
            phase: Phase::Waiting,
            elapsed: 0,
            is_open: true,
            games: 0,
        }
    }

    /// Whether anyone can join.
    pub fn admits(&self) -> bool {
        self.is_open && self.phase != Phase::Finished
    }

    /// In milliseconds.
    pub fn left(&self) -> u32 {
        u64::from(self.regulations.minutes.milliseconds()).saturating_sub(self.elapsed) as u32
    }
}

/// What the sockets tell of a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attendance {
    pub is_connected: bool,
    /// They want another game, and have seen the end of the one with this number, or 0.
    pub ready_after: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Entrant {
    pub name: Name,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games started, less games not started.
    pub extra_starts: i32,
    /// The number of their latest, or 0.
    pub game: u32,
    pub membership: Membership,
    /// This and the rest are not saved.
    pub attendance: Attendance,
    pub free_since: Option<u64>,
    pub away_since: Option<u64>,
}

impl Entrant {
    pub(super) fn points(&self) -> u32 {
        points(self.wins, self.draws)
    }

    pub fn is_in(&self) -> bool {
        self.membership == Membership::In
    }

    /// They are not in, and are free to join.
    pub(super) fn is_out(&self) -> bool {
        matches!(self.membership, Membership::Out | Membership::Cleared)
    }

    pub(super) fn is_away(&self) -> bool {
        self.attendance.ready_after.is_none()
    }
}

/// One game of a tournament.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// X, then O.
    pub players: [usize; 2],
    pub room: Room,
    pub began: u64,
    pub call_off: Option<CallOff>,
    /// When the mover's time was to run out, as of the latest pause.
    pub held_deadline: Option<u64>,
    /// This and the next are not saved.
    pub moved_at: u64,
    pub timer: Option<Timer>,
}

impl Fixture {
    pub(super) fn side_of(&self, player: usize) -> Option<Mark> {
        (Mark::BOTH.into_iter()).find(|&side| self.players[side as usize] == player)
    }

    pub(super) fn is_running(&self) -> bool {
        self.room.turn().is_some()
    }
}

/// A game that counted. A large tournament has thousands, so its moves are kept as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub players: [usize; 2],
    pub began: u64,
    /// In the notation of [`text::game`](crate::text::game).
    pub game: String,
    pub stopped: Option<Ending>,
}

/// The parts that differ from those that were saved. A game among them may be gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub head: bool,
    pub players: BTreeSet<usize>,
    pub games: BTreeSet<u32>,
    /// The history is new from this index on, and whatever was saved from there on is gone.
    pub history: Option<usize>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Changes::default()
    }
}
