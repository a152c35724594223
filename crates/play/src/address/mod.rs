//! Query strings, parsed once into types that can only hold a possible game.
//!
//! ```
//! use noughts_play::address::PlayAddress;
//! use noughts_board::Mark;
//!
//! let address = PlayAddress::parse("rules=4X4&vs=easy&moves=B2+a1", Mark::X).unwrap();
//! assert_eq!(
//!     address.to_string(),
//!     "/play?rules=4x4k4&vs=novice&you=x&starts=you&first=x&moves=b2,a1"
//! );
//! ```

mod home_form;
mod matchup;
mod pasted;
mod play;
mod players;
mod query;
mod review;
mod watch;

pub use home_form::HomeForm;
pub use matchup::{Matchup, Name, Opponent};
pub use play::PlayAddress;
pub use players::Players;
pub use query::{AddressError, MAX_QUERY_BYTES, Query, cell_names, write_moves};
pub use review::ReviewAddress;
pub use watch::{Speed, WatchAddress};
