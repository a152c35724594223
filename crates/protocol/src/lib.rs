//! Online play with no I/O: the messages, the rules of a [`Room`], and the [`Client`].
//!
//! ```
//! use noughts_protocol::{Client, Command, Event, Pass, Secret, Target};
//!
//! let code = "https://example.org/g/cdf-234".parse()?;
//! let pass = Pass::new(Secret::from_random([7; 16]), Target::Game(code));
//! let mut client = Client::new(pass, 1);
//! assert!(client.handle(Event::Start).contains(&Command::Connect));
//! # Ok::<(), noughts_protocol::CodeError>(())
//! ```

mod action;
mod client;
mod code;
mod message;
mod name;
mod refusal;
mod room;
mod secret;
mod snapshot;
mod text;

pub use action::{Action, Deed, Effect, Objection};
pub use client::{Client, Command, Event, Listing, News, Pass, Record, Status};
pub use code::{Code, CodeError};
pub use message::{
    HEARTBEAT_MILLISECONDS, Hello, MAX_REQUEST_BYTES, Proposal, Reply, Request, SOCKET_PATH,
    Target, VERSION,
};
pub use name::Name;
pub use refusal::Refusal;
pub use room::{Ending, Room, Seat};
pub use secret::Secret;
pub use snapshot::{Presence, Role, Snapshot};
