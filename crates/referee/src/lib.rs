//! Runs other people's programs, and plays them against each other and against the levels.

mod allowance;
mod contestant;
mod cpu;
mod engine;
mod entry;
mod game;
mod launch;
pub mod league;
mod lines;
mod pace;
mod process;
mod program;
mod question;

pub use contestant::{Conditions, Contestant};
pub use entry::Entry;
pub use game::play;
pub use lines::{Line, Lines};
pub use pace::Pace;
pub use process::Strays;
