//! The server's side of online play. Each socket has a task of its own, and one thread,
//! the keeper, owns the games and the database.

mod allowance;
mod config;
mod doorway;
mod keeper;
mod qr;
mod request;
mod rooms;
mod socket;
mod store;

pub use config::{Config, Limits};
pub use request::host;
pub use rooms::Rooms;
pub use store::{DATABASE_FILE, StoreError, back_up};
