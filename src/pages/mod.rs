//! One page for each route, and the two folders of what they share: `frame` and `puzzle`.

mod daily;
mod frame;
mod help;
mod home;
mod learn;
mod lesson;
mod not_found;
mod online;
mod play;
mod puzzle;
mod review;
mod rush;
mod settings;
mod start;
mod stats;
mod tournament;
mod tree;
mod watch;

pub use daily::DailyPage;
#[cfg(feature = "ssr")]
pub use frame::StylePaths;
pub use frame::Visit;
pub use help::HelpPage;
pub use home::HomePage;
pub use learn::LearnPage;
pub use lesson::LessonPage;
pub use not_found::NotFoundPage;
#[cfg(feature = "ssr")]
pub use online::Lookup;
pub use online::{AnyonePage, LobbyPage, RoomPage};
pub use play::PlayPage;
pub use review::ReviewPage;
pub use rush::RushPage;
pub use settings::SettingsPage;
pub use start::StartPage;
pub use stats::StatsPage;
pub use tournament::TournamentPage;
pub use tree::TreePage;
pub use watch::WatchPage;
