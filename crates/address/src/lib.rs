//! Query strings, parsed once into types that can only hold a possible game.
//!
//! ```
//! use noughts_address::PlayAddress;
//! use noughts_rules::Mark;
//!
//! let address = PlayAddress::parse("rules=4X4&vs=easy&moves=B2+a1", Mark::X).unwrap();
//! assert_eq!(
//!     address.to_string(),
//!     "/play?rules=4x4k4&vs=novice&you=x&starts=you&first=x&moves=b2,a1"
//! );
//! ```

mod contest;
mod daily;
mod home_form;
mod lesson;
mod lobby;
mod matchup;
mod pasted;
mod play;
mod query;
mod review;
mod study;
mod table;
mod tree;
mod watch;

pub use contest::{ContestAddress, Speed};
pub use daily::DailyAddress;
pub use home_form::HomeForm;
pub use lesson::LessonAddress;
pub use lobby::LobbyAddress;
pub use matchup::{Matchup, Name, Opponent};
pub use pasted::{PasteError, Pasted};
pub use play::PlayAddress;
pub use query::{AddressError, MAX_QUERY_BYTES};
pub use review::ReviewAddress;
pub use study::StudyAddress;
pub use table::TableAddress;
pub use tree::TreeAddress;
pub use watch::WatchAddress;
