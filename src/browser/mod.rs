//! Everything that touches the browser. It is compiled for the server too but
//! panics there, so call it only from effects and event handlers.

pub mod address_bar;
pub mod audio;
pub mod chance;
pub mod clock;
mod download;
pub mod events;
pub mod files;
pub mod form;
pub mod language;
pub mod notifications;
pub mod page;
pub mod picture;
pub mod sharing;
pub mod slices;
pub mod socket;
pub mod speech;
pub mod storage;
pub mod tasks;
pub mod wake_lock;

pub use download::{asset, download, game_file};
