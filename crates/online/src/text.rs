//! Values that are sent or stored as their notation, for `#[serde(with)]`.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&value.to_string())
}

pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    checked(String::deserialize(from)?.parse().ok())
}

/// The error does not quote the text, which may be a secret.
fn checked<T, E: Error>(value: Option<T>) -> Result<T, E> {
    value.ok_or_else(|| E::custom("bad notation"))
}

/// Gives a type of this crate its notation as its serialised form.
macro_rules! travels_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                crate::text::deserialize(from)
            }
        }
    };
}
pub(crate) use travels_as_text;

pub mod mark {
    use noughts_board::Mark;
    use serde::{Deserialize, Deserializer};

    pub use super::serialize;

    pub fn named(name: &str) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|mark| mark.name() == name)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Mark, D::Error> {
        super::checked(named(&String::deserialize(from)?))
    }
}

pub mod rules {
    use noughts_board::Rules;
    use serde::{Deserialize, Deserializer};

    pub use super::serialize;

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        super::checked(noughts_games::rules(&String::deserialize(from)?).ok())
    }
}

/// The mark that started, the rule set and the moves: `o 3x3k3 b2 a1`.
pub mod game {
    use noughts_board::Game;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&write(game))
    }

    pub(crate) fn write(game: &Game) -> String {
        format!("{} {game}", game.first())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        super::checked(replay(&String::deserialize(from)?))
    }

    pub(crate) fn replay(text: &str) -> Option<Game> {
        let (first, rest) = text.split_once(' ')?;
        let (rules, moves) = rest.split_once(' ').unwrap_or((rest, ""));
        Game::from_moves(
            noughts_games::rules(rules).ok()?,
            super::mark::named(first)?,
            moves,
        )
        .ok()
    }
}
