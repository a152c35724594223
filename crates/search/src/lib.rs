//! The [`Opponent`] that every game provides, and what their searches share: the levels,
//! dice, and the bookkeeping of proofs. This crate knows no game.
//!
//! A search has no clock. It is budgeted in nodes and runs in slices, so it plays alike on
//! every device and never holds up a page.

mod choice;
mod dice;
mod findings;
mod inquiry;
mod level;
mod memory;
mod move_search;
mod opponent;
mod player;
mod rating;
pub mod root_search;
pub mod softmax;
mod strength;
mod temperature;
mod value;

pub use choice::{Assurance, Choice};
pub use dice::{Dice, mix};
pub use findings::Findings;
pub use inquiry::{Goal, Inquiry};
pub use level::{Level, UnknownLevel};
pub use memory::Memory;
pub use move_search::MoveSearch;
pub use opponent::{
    Analysis, BadWeights, Hunt, Opponent, Progress, Prover, Question, Sliced, UNLIMITED, Variation,
};
pub use player::Player;
pub use rating::Rating;
pub use strength::{BadStrength, Strength};
pub use temperature::{BadTemperature, Temperature};
pub use value::{MoveValue, Value};
