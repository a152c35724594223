use serde::{Deserialize, Serialize};

use crate::{Format, Keyed, PuzzleId};

/// The wrong moves so far at an unsolved puzzle, so that a reload does not forgive them.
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
