//! Games over the network, which outlive the pages that show them.

mod connection;
mod games;
mod reports;
mod search;
pub mod seats;
mod seeking;
mod state;

pub use connection::Connection;
pub use games::Games;
pub use search::Wait;
pub use state::OnlineState;
