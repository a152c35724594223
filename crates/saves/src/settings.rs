use serde::{Deserialize, Serialize};

use crate::{Format, Keyed};

/// The settings as they are written; [`Preferences`](crate::Preferences) has them parsed.
/// `public/boot/appearance.js` applies the words before the first paint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: String,
    pub language: String,
    pub motion: String,
    pub coordinates: String,
    /// Silences music, effects and speech.
    pub muted: bool,
    /// Per cent.
    pub music: u16,
    /// Per cent.
    pub effects: u16,
    pub vibration: bool,
    pub speech: bool,
    /// A voice's name. It is used only for its own language.
    pub voice: String,
    /// Per cent of the voice's usual rate.
    pub rate: u16,
    /// The least time before the computer answers, in milliseconds.
    pub pause: u16,
    pub shortcuts: bool,
    /// Whether to point out an opponent's threats to win.
    pub warnings: bool,
    /// The name last given in an online game.
    pub online_name: String,
}

impl Settings {
    pub const AUTO: &str = "auto";

    pub fn is_speaking(&self) -> bool {
        self.speech && !self.muted
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let auto = || Settings::AUTO.to_owned();
        Settings {
            theme: auto(),
            language: auto(),
            motion: auto(),
            coordinates: auto(),
            muted: false,
            music: 40,
            effects: 70,
            vibration: true,
            speech: false,
            voice: auto(),
            rate: 100,
            pause: 480,
            shortcuts: true,
            warnings: false,
            online_name: String::new(),
        }
    }
}

impl Format for Settings {
    const VERSION: u32 = 1;
}

impl Keyed for Settings {
    const KEY: &str = "noughts.settings";
}
