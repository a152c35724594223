//! What a match or a league between programs is to play, and what came of it. This crate has
//! no clock and no I/O: `noughts-referee` plays the games.

mod league;
mod openings;
mod plan;
mod ratings;
mod record;
mod report;
mod standings;
mod tally;
mod text;

pub use league::{Batch, Fixture, League};
pub use openings::Openings;
pub use plan::{Entrant, Plan};
pub use ratings::{Rating, ratings};
pub use record::{Fault, Forfeit, Record};
pub use report::Report;
pub use standings::{Row, Standings};
pub use tally::Tally;
pub use text::{counted, left_out};
