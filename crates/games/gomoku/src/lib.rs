//! Five in a row, on 15 by 15 with no forbidden moves.
//!
//! ```
//! use noughts_board::Game;
//! use noughts_gomoku::{Gomoku, WEIGHTS, opponent};
//! use noughts_search::{Level, MoveSearch, Player};
//!
//! let mut game = Game::read("15x15k5 h8 j10", &[&Gomoku])?;
//! let player = Player::new(Level::Expert, opponent(WEIGHTS)?);
//! game.play(MoveSearch::new(&game, player, 0).unwrap().finish())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod gaps;
pub mod lessons;
mod opponent;
mod rules;

pub use opponent::{opponent, parts};
pub use rules::{Gomoku, RULES};

/// The opponent's weights. A client that fetches them does not carry these.
pub static WEIGHTS: &[u8] = include_bytes!("../assets/gomoku.safetensors");
