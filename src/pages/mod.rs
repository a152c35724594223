//! One page for each route.

mod error;
mod help;
mod home;
mod play;
mod settings;
mod start;
mod stats;
mod watch;

pub use error::not_found;
pub use help::help;
pub use home::home;
pub use play::play;
pub use settings::settings;
pub use start::start;
pub use stats::stats;
pub use watch::watch;
