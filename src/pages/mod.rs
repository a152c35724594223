//! One page for each route.

mod error;
mod help;
mod home;
mod play;
mod settings;
mod start;
mod stats;

pub use error::NotFoundPage;
pub use help::HelpPage;
pub use home::HomePage;
pub use play::PlayPage;
pub use settings::SettingsPage;
pub use start::StartPage;
pub use stats::StatsPage;
