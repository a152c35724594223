//! Games over the network, which outlive the pages that show them.

mod connection;
mod games;
pub mod seats;

pub use connection::{Connection, OnlineState};
pub use games::Games;
