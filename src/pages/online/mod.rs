//! Playing a friend or a stranger over the network, and what a tournament shares with that.

mod actions;
mod anyone;
mod arrival;
mod code_form;
mod create_forms;
mod fields;
mod game_view;
mod invitation;
mod lobby;
mod move_clock;
mod open_games;
mod qr_code;
mod room;
mod way_in;

pub use anyone::AnyonePage;
#[cfg(feature = "ssr")]
pub use arrival::Lookup;
pub use arrival::{use_is_in_view, with_connection};
pub use fields::{NameField, Trouble, given_name};
pub use game_view::{GameView, TournamentParts};
pub use lobby::LobbyPage;
pub use move_clock::count_down;
pub use qr_code::QrCode;
pub use room::RoomPage;
