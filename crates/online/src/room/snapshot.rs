use noughts_board::Mark;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{code::Code, text};

/// Everything about a game, as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub code: Code,
    pub role: Role,
    pub room: Room,
    /// The milliseconds that the side to move has, if its time is running.
    pub time_left: Option<u32>,
    /// Whether the clock has yet to hear that X, and O, have the board in view.
    pub awaited: [bool; 2],
    pub x_connected: bool,
    pub o_connected: bool,
    pub watchers: u32,
    /// `None` outside a tournament.
    pub billing: Option<Billing>,
}

/// What a tournament adds to one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Billing {
    /// X's, then O's.
    pub points: [u32; 2],
    pub is_paused: bool,
    pub call_off: Option<CallOff>,
}

/// Why a tournament's game counts for nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// That side did not come to the board.
    Absent(#[serde(with = "text::mark")] Mark),
    Removed(#[serde(with = "text::mark")] Mark),
    /// The organiser stopped playing, or a player gave up waiting for a move.
    Withdrawn(#[serde(with = "text::mark")] Mark),
    /// The tournament did.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    X,
    O,
    Watcher,
}

impl Role {
    pub fn of(seat: Option<Mark>) -> Role {
        match seat {
            Some(Mark::X) => Role::X,
            Some(Mark::O) => Role::O,
            None => Role::Watcher,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Nobody has taken the seat.
    Awaited,
    Connected,
    /// They may yet come back.
    Away,
    Left,
}

impl Snapshot {
    /// `None` for a watcher.
    pub fn you(&self) -> Option<Mark> {
        match self.role {
            Role::X => Some(Mark::X),
            Role::O => Some(Mark::O),
            Role::Watcher => None,
        }
    }

    pub fn is_your_turn(&self) -> bool {
        self.you().is_some() && self.room.turn() == self.you()
    }

    pub fn is_paused(&self) -> bool {
        self.billing.is_some_and(|it| it.is_paused) && self.room.turn().is_some()
    }

    /// Whether a stranger has been found, a timed rematch agreed or a tournament's clock started,
    /// and the player has yet to come to the board.
    pub fn is_summons(&self) -> bool {
        self.you().is_some_and(|you| match self.billing {
            Some(billing) => !billing.is_paused && self.awaited[you as usize],
            None => {
                let is_awaited =
                    self.room.round > 0 && self.presence(you.other()) == Presence::Connected;
                (self.room.is_first_meeting() || is_awaited) && self.is_held_by(you)
            }
        })
    }

    /// Who kept a game between strangers from beginning. The player comes first, if both did.
    pub fn deserter(&self) -> Option<Mark> {
        let you = self.you()?;
        [you, you.other()]
            .into_iter()
            .find(|&side| self.room.has_deserted(side))
    }

    /// Whether the round's clock will not start until this side has seen the board.
    pub fn is_held_by(&self, side: Mark) -> bool {
        self.time_left.is_none() && self.awaited[side as usize]
    }

    /// The milliseconds between heartbeats while a clock runs, or could start without this visitor.
    /// A dead socket must be noticed with most of a move's time still left.
    pub fn quick_heartbeat(&self) -> Option<u32> {
        let time = self.room.turn().and(self.room.clock)?;
        let is_safe = self.time_left.is_none() && self.you().is_none_or(|you| self.is_held_by(you));
        (!is_safe).then(|| (time.milliseconds() / 6).max(1000))
    }

    pub fn presence(&self, side: Mark) -> Presence {
        let seat = self.room.seat(side);
        let is_connected = match side {
            Mark::X => self.x_connected,
            Mark::O => self.o_connected,
        };
        if !seat.taken {
            Presence::Awaited
        } else if seat.left {
            Presence::Left
        } else if is_connected {
            Presence::Connected
        } else {
            Presence::Away
        }
    }
}
