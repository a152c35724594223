//! Chooses the words for a state of the app: a round, a review, a room, an error.

pub mod advice;
pub mod board;
mod commentary;
pub mod errors;
pub mod home;
pub mod lessons;
pub mod names;
mod narration;
pub mod online;
pub mod phrases;
pub mod puzzles;
pub mod regions;
pub mod reviewer;
pub mod sequel;
pub mod spreadsheet;
pub mod tournament;
pub mod transfer;
pub mod tree;
pub mod variants;

pub use commentary::Commentary;
pub use narration::{Detail, Narration};
pub use reviewer::{Finding, Reviewer};
