//! Pieces of pages. Values come in as props and choices go out as callbacks.

mod board;
mod board_art;
mod board_picker;
mod confetti;
mod controls;
mod difficulty_picker;
mod icon;
mod logo;
mod move_list;
mod page;
mod picture;
mod result_modal;
mod rules_card;
mod scoreboard;
mod sheet;
mod square;
mod status;
mod tray;

pub use board::{Board, focus_board};
pub use board_art::BoardArt;
pub use board_picker::BoardPicker;
pub use confetti::Confetti;
pub use controls::{ActionButton, Choice, Field, Select};
pub use difficulty_picker::DifficultyPicker;
pub use icon::Icon;
pub use logo::Logo;
pub use move_list::MoveList;
pub use page::{Page, TopBar};
pub use picture::Picture;
pub use result_modal::ResultModal;
pub use rules_card::RulesCard;
pub use scoreboard::{Scoreboard, Sides};
pub use status::Status;
