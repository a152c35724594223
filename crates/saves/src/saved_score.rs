use noughts_game::Score;
use serde::{Deserialize, Serialize};

use crate::Format;

/// The score of the rounds before the one at `address`, kept for a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedScore {
    address: String,
    you: u32,
    draws: u32,
    them: u32,
}

impl SavedScore {
    pub fn new(address: String, Score { you, draws, them }: Score) -> SavedScore {
        SavedScore {
            address,
            you,
            draws,
            them,
        }
    }

    /// Any other address is another series, which starts from nothing.
    pub fn at(&self, address: &str) -> Option<Score> {
        (self.address == address).then_some(Score {
            you: self.you,
            draws: self.draws,
            them: self.them,
        })
    }
}

impl Format for SavedScore {
    const KEY: &str = "noughts.score";
    const VERSION: u32 = 1;
}
