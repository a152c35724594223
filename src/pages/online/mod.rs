//! Playing a friend over the network.

mod actions;
mod fields;
mod invitation;
mod lobby;
mod room;
mod seats;
mod state;
mod table;

pub use lobby::LobbyPage;
#[cfg(feature = "ssr")]
pub use room::Lookup;
pub use room::RoomPage;
