//! Cells, moves and notation, and the two traits that make a game's rules: a [`Rulebook`]
//! and its [`State`]. This crate knows no game. `noughts-games` has the list of them.

mod cell;
mod cell_set;
mod diagram;
mod game;
pub mod lesson;
mod line;
mod mark;
mod notation;
mod position;
mod region;
mod rulebook;
mod rules;
mod text;

pub use cell::{Cell, NotACell};
pub use cell_set::CellSet;
pub use diagram::BoardError;
pub use game::Game;
pub use line::{Line, Shape, Threats};
pub use mark::Mark;
pub use notation::{
    MAX_NOTATION_BYTES, NotationError, is_blank, split_rules, without_result, without_tags,
};
pub use position::{IllegalMove, Outcome, Position};
pub use region::{Barrier, Region};
pub use rulebook::{Offers, Rulebook, State};
pub use rules::{Rules, RulesError};
pub use text::{excerpt, is_invisible, plain_words, trim};
