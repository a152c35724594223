use noughts_board::Rules;
use noughts_online::{Name, Secret, text};
use serde::{Deserialize, Serialize};

use crate::{Format, Keyed};

/// One tab's wait to play anyone, so that it outlasts a reload.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeek {
    /// When it began, in milliseconds since 1970.
    pub at: u64,
    pub secret: Secret,
    #[serde(with = "text::rules")]
    pub rules: Rules,
    pub name: Name,
}

impl Format for SavedSeek {
    const VERSION: u32 = 1;
}

impl Keyed for SavedSeek {
    const KEY: &str = "noughts.seek";
}
