//! [Gomocup's protocol](https://plastovicka.github.io/protocl2en.htm), in which a manager sends
//! lines to an engine, its *brain*. This crate has no clock, no search and no I/O.
//!
//! ```
//! use noughts_gomocup::{Brain, Response};
//!
//! let mut brain = Brain::new(noughts_games::rules("15x15k5")?, 0);
//! assert_eq!(brain.hear("START 15"), Response::Say("OK".to_owned()));
//! let Response::Think(game) = brain.hear("TURN 7,7") else { panic!() };
//! assert_eq!(game.to_string(), "gomoku h8");
//! assert_eq!(brain.play("j9".parse()?, Default::default()), "9,8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brain;
mod limits;
pub mod manager;
mod memory;
mod stones;
mod words;

pub use brain::{Brain, Response};
pub use limits::Limits;
pub use memory::{LEAST_BYTES, within_memory};
