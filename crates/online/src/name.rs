use std::{convert::Infallible, str::FromStr};

use icu_normalizer::ComposingNormalizerBorrowed;
use noughts_board::{is_invisible, plain_words};
use noughts_words::nicknames;
use unicode_security::skeleton;

use crate::text::travels_as_text;

/// What a player is called: one short line of plain text, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const MAX_LETTERS: usize = 20;

    /// Tidies and shortens what was typed.
    pub fn new(typed: &str) -> Name {
        let letters = plain_words(typed).flat_map(|word| word.chars().chain([' ']));
        let name: String = letters.take(Name::MAX_LETTERS).collect();
        Name(name.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `None` if the player gave no name.
    pub fn given(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }

    /// "Sam" and " (2)", for a name that is told from another by a number. That must not be cut off.
    pub fn split_number(&self) -> Option<(&str, &str)> {
        let (stem, rest) = self.0.strip_suffix(')')?.rsplit_once(" (")?;
        let is_number = (1..=3).contains(&rest.len()) && rest.bytes().all(|it| it.is_ascii_digit());
        is_number.then(|| self.0.split_at(stem.len()))
    }

    pub fn is_nickname(&self) -> bool {
        nicknames::is_nickname(&self.0)
    }

    /// Two names look alike if they share either of these. Case is dropped both before and after
    /// look-alike letters are made one, since a capital I passes for l, and is also an i.
    pub(crate) fn looks(&self) -> [String; 2] {
        let drawn = self.0.replace(is_invisible, "");
        let drawn = ComposingNormalizerBorrowed::new_nfkc().normalize(&drawn);
        [
            skeleton(&drawn.to_lowercase()).collect(),
            String::from_iter(skeleton(&drawn)).to_lowercase(),
        ]
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(typed: &str) -> Result<Name, Infallible> {
        Ok(Name::new(typed))
    }
}

travels_as_text!(Name);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_one_short_line_and_markup_stays_text() {
        assert_eq!(Name::new(" Zoë\r\n\u{202e} <b>").as_str(), "Zoë <b>");
        assert_eq!(Name::new(&"é".repeat(99)).as_str(), "é".repeat(20));
        assert_eq!(Name::new(" \0 ").given(), None);
    }

    #[test]
    fn only_a_number_in_brackets_is_split_off() {
        assert_eq!(
            Name::new("Zoë (a) (12)").split_number(),
            Some(("Zoë (a)", " (12)"))
        );
        for plain in ["Sam", "Sam (Jr)", "Sam ()", "(2)", "Sam (2016)"] {
            assert_eq!(Name::new(plain).split_number(), None, "{plain}");
        }
    }

    #[test]
    fn every_nickname_of_every_language_fits_and_nothing_typed_passes_for_one() {
        for &locale in noughts_words::languages::all() {
            let mut all: Vec<_> = (0..576).map(|it| nicknames::numbered(locale, it)).collect();
            assert!(all.iter().all(|it| Name::new(it).as_str() == it));
            assert!(all.iter().step_by(25).all(|it| Name::new(it).is_nickname()));
            all.sort();
            all.dedup();
            assert_eq!(all.len(), 576, "{locale}");
        }
        for typed in ["", "Otter", "Otter Brave", "Brave Otter!", "Brave Fuchs"] {
            assert!(!Name::new(typed).is_nickname(), "{typed}");
        }
    }
}
