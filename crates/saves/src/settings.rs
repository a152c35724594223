use serde::{Deserialize, Serialize};

use crate::Format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Cream,
    Glow,
}

/// `public/boot/theme.js` reads these too, before the first paint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
}

impl Format for Settings {
    const KEY: &str = "noughts.settings";
    const VERSION: u32 = 1;
}
