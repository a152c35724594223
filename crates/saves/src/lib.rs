//! What is kept in the browser, and the statistics drawn from it. `docs/internals/formats.md`
//! describes each format, and `tests/fixtures` holds a sample of every version.

mod bookmark;
mod erasable;
mod export;
mod format;
mod game_record;
mod ladder;
mod lesson_record;
mod preferences;
mod progress;
mod puzzle_record;
mod puzzle_statistics;
mod rivalry;
mod saved_seat;
mod saved_seek;
mod saved_series;
mod saved_tries;
mod sequel;
mod statistics;
mod trophy;
mod vetting;

pub use bookmark::{Bookmark, WayBack};
pub use erasable::Erasable;
pub use export::{ImportError, Records};
pub use format::{Format, Keyed, ReadError, Record};
pub use game_record::{GameRecord, RecordError, StoredGame, Verdict};
pub use lesson_record::LessonRecord;
pub use preferences::{Coordinates, Motion, Preferences, Theme, automatic};
pub use progress::{DailyProgress, Help, RushProgress, SeriesProgress, WatchProgress};
pub use puzzle_record::{PuzzleId, PuzzleRecord};
pub use puzzle_statistics::PuzzleStatistics;
pub use rivalry::Rivalry;
pub use saved_seat::SavedSeat;
pub use saved_seek::SavedSeek;
pub use saved_series::SavedSeries;
pub use saved_tries::SavedTries;
pub use sequel::{Award, Offer, Sequel};
use serde::{Deserialize, Serialize};
pub use statistics::{Statistics, Streak};
pub use trophy::{Feat, Rungs, Trophy};

/// How `Aids` is written.
#[derive(Serialize, Deserialize)]
#[serde(remote = "noughts_play::Aids")]
struct StoredAids {
    undo: bool,
    hints: bool,
    shared: bool,
}
