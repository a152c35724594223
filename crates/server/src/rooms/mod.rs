//! The server's side of online play. Each socket has a task of its own, and one thread
//! owns the games and the database.

mod allowance;
mod config;
mod fault_log;
mod game_thread;
mod limit_log;
mod qr;

mod request;

mod router;
mod socket;
mod sockets;
mod store;
mod token_bucket;
mod trusted_proxy;

pub use config::{Config, Limits};
pub use game_thread::Found;
pub use request::host;
pub use router::Rooms;
pub use store::{DATABASE_FILE, StoreError, back_up};
pub use trusted_proxy::{NotAProxy, TrustedProxy};
