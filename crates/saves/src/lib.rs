//! What is kept in the browser. `docs/formats.md` describes each format, and
//! `tests/fixtures` holds a sample of every version.

mod format;
mod saved_score;
mod settings;

pub use format::{Format, ReadError};
pub use saved_score::SavedScore;
pub use settings::{Settings, Theme};
