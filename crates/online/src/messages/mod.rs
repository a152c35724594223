//! What crosses the socket, as JSON text. Nothing here is stored, so all of it may change with
//! [`VERSION`], except a hello's `version` and the two refusals of another one.

mod refusal;

use noughts_toll::Toll;
use serde::{Deserialize, Serialize};

pub use self::refusal::Refusal;
use crate::{
    code::Code,
    room::{Action, Objection, Proposal, Seek, Snapshot},
    secret::Secret,
    tournament::{Denial, Order, PastGame, Place, Regulations, Standings},
};

/// The only one that a server speaks. Raise it with any change that a released app would misread.
pub const VERSION: u32 = 6;
pub const SOCKET_PATH: &str = "/api/rooms/socket";
/// Answers 204. A browser asks it before opening a socket.
pub const PROBE_PATH: &str = "/api/rooms/probe";
pub const MAX_REQUEST_BYTES: usize = 1024;
/// Scripts cannot see WebSocket pings, so the server sends messages of its own this often, or as
/// [`Snapshot::quick_heartbeat`] says.
pub const HEARTBEAT_MILLISECONDS: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The first message, and only the first. It is answered as `Sync` is.
    Hello {
        version: u32,
        secret: Secret,
        target: Target,
    },
    /// Answered by `Done` or `Objection`, after the snapshot that shows its effect.
    Act(Action),
    /// Answered by `Done` or `Denial`.
    Order(Order),
    /// As in [`Attendance`](crate::Attendance). It lasts as long as the socket.
    Ready(Option<u32>),
    /// The player has this round's board in view. Sent when a snapshot says that it is `awaited`.
    Look(u32),
    /// Asks for a game's snapshot. In a tournament it asks for the visitor's place, the time, their
    /// latest game's snapshot if they have one, and the standings, in that order.
    Sync,
    /// Asks for the games that a tournament's player has finished.
    Games(usize),
    /// The coin for the latest toll. What the toll was asked for is then answered.
    Pay(u64),
    /// Answers a heartbeat.
    Alive,
}

/// A secret creates at most one game or tournament, so asking again finds the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    NewGame(Proposal),
    NewTournament(Regulations),
    Anyone(Seek),
    Existing(Code),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Snapshot(Box<Snapshot>),
    Place(Place),
    /// A tournament's milliseconds. It is sent again when they start or stop, and after an outage.
    Time {
        left: u32,
        is_running: bool,
    },
    /// Not to a player who is in a game, unless they are the organiser.
    Standings(Standings),
    /// Oldest first.
    Games {
        player: usize,
        games: Vec<PastGame>,
    },
    /// Nobody else has asked for that game yet. A snapshot follows when someone does.
    Seeking,
    /// The hello or order waits until this is paid.
    Toll(Toll),
    /// The action or order is on disk.
    Done,
    Objection(Objection),
    Denial(Denial),
    Heartbeat,
    Refusal(Refusal),
}

/// The part of a hello that every version has.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Greeting {
    Hello { version: u32 },
}

impl Request {
    pub fn hello(secret: Secret, target: Target) -> Request {
        Request::Hello {
            version: VERSION,
            secret,
            target,
        }
    }

    /// Tells a hello of another version from nonsense, whatever else it holds.
    pub fn read(text: &str) -> Result<Request, Refusal> {
        match serde_json::from_str(text) {
            Ok(Greeting::Hello { version }) if version < VERSION => Err(Refusal::AppOutdated),
            Ok(Greeting::Hello { version }) if version > VERSION => Err(Refusal::ServerOutdated),
            _ => serde_json::from_str(text).map_err(|_| Refusal::Malformed),
        }
    }

    pub fn write(&self) -> String {
        write(self)
    }
}

impl Reply {
    pub fn read(text: &str) -> Option<Reply> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        write(self)
    }
}

/// Only maps and failing writers make serialising fail, and there are none here.
fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
