use std::{fmt::Display, str::FromStr};

use noughts_words::Locale;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::{Format, Keyed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Cream,
    Glow,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Motion {
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Coordinates {
    Always,
    Never,
}

/// What Settings stores. `None` leaves a choice to the device. `public/boot/appearance.js`
/// reads it too, before the first paint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(with = "automatic")]
    pub theme: Option<Theme>,
    #[serde(with = "automatic")]
    pub language: Option<Locale>,
    #[serde(with = "automatic")]
    pub motion: Option<Motion>,
    #[serde(with = "automatic")]
    pub coordinates: Option<Coordinates>,
    /// Silences music, effects and speech.
    pub muted: bool,
    /// Per cent.
    pub music: u16,
    /// Per cent.
    pub effects: u16,
    pub vibration: bool,
    pub speech: bool,
    /// A voice's name. It is used only for its own language.
    #[serde(with = "automatic")]
    pub voice: Option<String>,
    /// Per cent of the voice's usual rate.
    pub rate: u16,
    /// The least time before the computer answers, in milliseconds.
    pub pause: u16,
    pub shortcuts: bool,
    /// Whether to point out an opponent's threats to win.
    pub warnings: bool,
    /// The name last typed for an online game. If it is empty, the nickname is offered.
    pub online_name: String,
    /// Numbers the player's nickname, which so follows the language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nickname: Option<u16>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub notifications: bool,
}

impl Preferences {
    pub fn is_speaking(&self) -> bool {
        self.speech && !self.muted
    }

    /// Asking for speech is asking to hear it.
    pub fn set_speech(&mut self, speech: bool) {
        self.speech = speech;
        self.muted &= !speech;
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            theme: None,
            language: None,
            motion: None,
            coordinates: None,
            muted: false,
            music: 40,
            effects: 70,
            vibration: true,
            speech: false,
            voice: None,
            rate: 100,
            pause: 480,
            shortcuts: true,
            warnings: false,
            online_name: String::new(),
            nickname: None,
            notifications: false,
        }
    }
}

impl Format for Preferences {
    const VERSION: u32 = 1;
}

impl Keyed for Preferences {
    const KEY: &str = "noughts.settings";
}

/// The word for a choice that may be left to the device.
pub mod automatic {
    use serde::{Deserializer, Serializer};

    use super::*;

    const AUTO: &str = "auto";

    pub fn word<T: Display>(choice: &Option<T>) -> String {
        choice.as_ref().map_or(AUTO.to_owned(), T::to_string)
    }

    /// A word that is not known counts as `auto`.
    pub fn choice<T: FromStr>(word: &str) -> Option<T> {
        word.parse().ok().filter(|_| word != AUTO)
    }

    pub(super) fn serialize<T: Display, S: Serializer>(
        choice: &Option<T>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        word(choice).serialize(serializer)
    }

    pub(super) fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<T>, D::Error> {
        String::deserialize(deserializer).map(|word| choice(&word))
    }
}
