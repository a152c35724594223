use noughts_game::{Aids, Score, Series};
use serde::{Deserialize, Serialize};

use crate::{Format, Keyed, StoredAids};

/// What a reload needs besides the address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeries {
    address: String,
    /// The score before the round at that address.
    you: u32,
    draws: u32,
    them: u32,
    /// What that round is, or will be, recorded as.
    id: String,
    #[serde(with = "StoredAids")]
    aids: Aids,
}

impl SavedSeries {
    pub fn new(address: String, id: String, series: &Series) -> SavedSeries {
        let Score { you, draws, them } = series.earlier_score();
        SavedSeries {
            address,
            you,
            draws,
            them,
            id,
            aids: series.aids(),
        }
    }

    #[must_use]
    pub fn without_score(self) -> SavedSeries {
        SavedSeries {
            you: 0,
            draws: 0,
            them: 0,
            ..self
        }
    }

    /// Returns the round's id. Any other address is another series, and is left as it is.
    pub fn resume(self, address: &str, series: &mut Series) -> Option<String> {
        let SavedSeries {
            you, draws, them, ..
        } = self;
        (self.address == address).then(|| {
            series.resume(Score { you, draws, them }, self.aids);
            self.id
        })
    }
}

impl Format for SavedSeries {
    const VERSION: u32 = 1;
}

impl Keyed for SavedSeries {
    const KEY: &str = "noughts.series";
}
