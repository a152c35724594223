//! Why an address cannot be opened.

use noughts_address::{AddressError, MAX_QUERY_BYTES, Name};
use noughts_rules::{IllegalMove, NotationError, RulesError};

use crate::{Locale, message};

pub fn address(locale: Locale, error: &AddressError) -> String {
    match error {
        AddressError::TooLong => notation(locale, &NotationError::TooLong),
        AddressError::Value {
            parameter,
            word,
            allowed,
        } => message!(
            locale,
            error.value,
            parameter,
            word,
            allowed = allowed.join(", ")
        ),
        AddressError::Notation(error) => notation(locale, error),
        AddressError::LongName { word } => {
            message!(locale, error.long_name, word, most = Name::MAX_LETTERS)
        }
        AddressError::DrawNotOffered => message!(locale, error.draw_not_offered).to_owned(),
    }
}

fn notation(locale: Locale, error: &NotationError) -> String {
    match error {
        NotationError::TooLong => message!(locale, error.too_long, most = MAX_QUERY_BYTES),
        NotationError::Empty => rules(locale, "", RulesError::Malformed),
        NotationError::Rules { word, cause } => rules(locale, word, *cause),
        NotationError::NotACell { number, word } => {
            message!(locale, error.not_a_cell, number, word)
        }
        NotationError::Illegal {
            number,
            word,
            cause,
        } => match cause {
            IllegalMove::OffBoard => message!(locale, error.off_board, number, word),
            IllegalMove::Taken => message!(locale, error.taken, number, word),
            IllegalMove::GameOver => message!(locale, error.game_over, number, word),
        },
    }
}

fn rules(locale: Locale, word: &str, cause: RulesError) -> String {
    match cause {
        RulesError::Malformed => message!(locale, error.rules_malformed, word),
        RulesError::Side => message!(locale, error.rules_side, word),
        RulesError::K { most } => message!(locale, error.rules_k, word, most),
        RulesError::MarkLimit { least, most } => {
            message!(locale, error.rules_marks, word, least, most)
        }
    }
}
