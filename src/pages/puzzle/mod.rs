//! What the daily puzzle and the rush share.

mod board;
mod play;
mod scene;

pub use board::PuzzleBoard;
pub use play::{ANSWER_MILLISECONDS, find_move, puzzle_file, sound};
pub use scene::Scene;
