//! A run of rounds as a pure state machine: [`Event`]s go in, [`Command`]s come
//! out, and the caller owns every clock, search and coin.
//!
//! ```
//! use noughts_play::{Command, Event, Round, Series, Setup};
//!
//! let mut series = Series::new(Setup::default(), Round::default());
//! series.handle(Event::Start);
//! let commands = series.handle(Event::Chose("b2".parse()?));
//! assert!(commands.iter().any(|command| matches!(command, Command::Search(_))));
//! # Ok::<(), noughts_board::NotACell>(())
//! ```

pub mod address;
mod aids;
mod ceremony;
mod drawing;
mod event;
mod exhibition;
mod keys;
mod picture;
mod round;
mod score;
mod series;
mod setup;
mod typing;

pub use aids::Aids;
pub use ceremony::Ceremony;
pub use event::{Command, Delay, Event, News, Ticket};
pub use exhibition::{Exhibition, Step};
pub use keys::latin_key;
pub use picture::{Face, Picture, Window};
pub use round::Round;
pub use score::Score;
pub use series::Series;
pub use setup::{Player, Setup, Starts};
pub use typing::{Typed, Typing};
