use noughts_protocol::{Code, Listing, Pass};
use serde::{Deserialize, Serialize};

use crate::Format;

const DAY: u64 = 24 * 60 * 60 * 1000;

/// A visitor's place in one online game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    /// When it last changed, in milliseconds since 1970.
    pub at: u64,
    /// The server did not know the game. The secret is kept, in case a backup brings it back.
    pub missing: bool,
    pub pass: Pass,
}

impl Format for SavedSeat {
    const VERSION: u32 = 1;
}

impl SavedSeat {
    pub const KEY_PREFIX: &str = "noughts.seat.";

    pub fn key(code: Code) -> String {
        [Self::KEY_PREFIX, code.as_str()].concat()
    }

    pub fn listing(&self) -> Option<Listing> {
        self.pass.listing().filter(|_| !self.missing)
    }

    /// The server deletes a game after 30 idle days, but the opponent's moves count too.
    pub fn is_long_gone(&self, now: u64) -> bool {
        now.saturating_sub(self.at) > 120 * DAY
    }
}
