//! Online play with no I/O: the rules of a [`Room`] and a [`Tournament`], the messages
//! ([`Request`] and [`Reply`]), and the [`Client`]. Each of these knows only those before it.
//!
//! ```
//! use noughts_online::{Client, Command, Event, Pass, Secret, Target};
//!
//! let code = "https://example.org/g/cdf-234".parse()?;
//! let pass = Pass::new(Secret::from_random([7; 16]), Target::Existing(code));
//! let mut client = Client::new(pass, 1);
//! assert!(client.handle(Event::Start).contains(&Command::Connect));
//! # Ok::<(), noughts_online::CodeError>(())
//! ```

mod client;
mod code;
mod dial;
mod durations;
mod lobby_address;
mod messages;
mod name;
mod room;
mod secret;
pub mod text;
mod tournament;

pub use client::{
    Awaits, Client, Command, Event, Finish, News, Pass, Readiness, Record, Status, Summary,
};
pub use code::{Code, CodeError};
pub use dial::Dial;
pub use durations::{Minutes, MoveTime};
pub use lobby_address::LobbyAddress;
pub use messages::{
    HEARTBEAT_MILLISECONDS, MAX_REQUEST_BYTES, PROBE_PATH, Refusal, Reply, Request, SOCKET_PATH,
    Target, VERSION,
};
pub use name::Name;
pub use noughts_toll::Toll;
pub use room::{
    Action, Billing, CallOff, Deed, Effect, Ending, Objection, Presence, Proposal, Role, Room,
    Seat, Seek, Snapshot, Timer,
};
pub use secret::Secret;
pub use tournament::{
    Attendance, Changes, Denial, Doing, Entrant, Fixture, Head, LeadingGame, Membership, Order,
    PastGame, Phase, Place, Played, Rank, Regulations, Standing, Standings, Tournament, Whom,
};
