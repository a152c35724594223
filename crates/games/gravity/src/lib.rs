//! Gravity: four in a row on seven columns of six, where a mark falls to the lowest empty cell.
//!
//! ```
//! use noughts_board::Game;
//! use noughts_gravity::{FILE, Gravity, opponent};
//! use noughts_search::{Level, MoveSearch, Player};
//!
//! let game = Game::read("gravity 44", &[&Gravity])?;
//! let player = Player::new(Level::Master, opponent(FILE)?);
//! assert_eq!(MoveSearch::new(&game, player, 0).unwrap().finish(), "d4".parse()?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod lessons;
mod opponent;
mod rules;

pub use opponent::{opponent, parts};
pub use rules::{Gravity, RULES};

/// The opponent's book and weights. A client that fetches them does not carry these.
pub static FILE: &[u8] = include_bytes!("../assets/gravity.safetensors");
