use serde::{Deserialize, Serialize};

use crate::{Format, Keyed, PuzzleId};

/// Wrong moves as storage 1 first kept them, for one tab. They are read where a date has no progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedTries {
    pub id: PuzzleId,
    pub mistakes: u32,
}

impl Format for SavedTries {
    const VERSION: u32 = 1;
}

impl Keyed for SavedTries {
    const KEY: &str = "noughts.tries";
}
