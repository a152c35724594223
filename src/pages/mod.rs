//! One page for each route.

mod error;
mod help;
mod home;
mod online;
mod play;
mod puzzles;
mod review;
mod settings;
mod start;
mod stats;
mod watch;

pub use error::not_found;
pub use help::help;
pub use home::home;
pub use online::{lobby, room};
pub use play::play;
pub use puzzles::{daily, rush};
pub use review::review;
pub use settings::settings;
pub use start::start;
pub use stats::stats;
pub use watch::watch;
