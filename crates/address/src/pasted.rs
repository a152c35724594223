//! Finding a game in whatever was pasted into Review.

use noughts_rules::{Game, MAX_NOTATION_BYTES, Mark, NotationError, Rules, plain_words};

use crate::{AddressError, PlayAddress, ReviewAddress};

/// What a sentence may put straight after a link or a move.
const CLOSING: [char; 9] = ['.', ',', '!', '?', ')', '>', '"', '”', '\''];

impl ReviewAddress {
    /// Reads a game in notation, moves alone under these rules, or a link to a
    /// game or a review, which may stand among other words.
    pub fn from_pasted(text: &str, rules: Rules) -> Result<ReviewAddress, AddressError> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(NotationError::TooLong.into());
        }
        match plain_words(text).find(|word| word.contains('/')) {
            Some(link) => from_link(link.trim_end_matches(CLOSING)),
            None => Ok(ReviewAddress::new(from_words(text, rules)?, Mark::X)),
        }
    }
}

fn from_link(link: &str) -> Result<ReviewAddress, AddressError> {
    let link = link.split_once('#').map_or(link, |(link, _)| link);
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    match path.trim_end_matches('/').rsplit('/').next() {
        Some("play") => Ok(PlayAddress::parse(query, Mark::X)?.review()),
        Some("review") => ReviewAddress::parse(query),
        _ => Err(AddressError::NoGameInLink),
    }
}

/// Besides notation, it takes hyphens between moves, and "X" or "O:" before them.
fn from_words(text: &str, mut rules: Rules) -> Result<Game, NotationError> {
    let text = text.replace(['-', ':', ',', ';'], " ");
    let mut words: Vec<_> = plain_words(&text).collect();
    let last = words.last_mut().ok_or(NotationError::Empty)?;
    *last = last.trim_end_matches(CLOSING);
    let label = |word: &str| {
        let mut marks = Mark::BOTH.into_iter();
        marks.find(|mark| mark.name().eq_ignore_ascii_case(word))
    };
    let first = words.iter().take(3).find_map(|word| label(word));
    words.retain(|word| label(word).is_none());
    // No cell has an x in its name, and every rule set does.
    if words
        .first()
        .is_some_and(|word| word.contains(['x', 'X', '×']))
    {
        rules = words.remove(0).parse::<Game>()?.rules();
    }
    Game::from_moves(rules, first.unwrap_or(Mark::X), &words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paste(text: &str, rules: &str) -> Result<String, AddressError> {
        ReviewAddress::from_pasted(text, rules.parse().unwrap()).map(|address| address.to_string())
    }

    #[test]
    fn a_game_can_be_pasted_in_any_of_its_forms() {
        for (text, rules) in [
            ("\u{feff}4×4\r\n1. B2 d4;\r\n", "3x3"),
            ("1. b2 d4", "4x4"),
            ("B2, D4.", "4x4"),
            ("b2-d4", "4x4"),
            ("X: b2, O: d4", "4x4"),
            ("4x4 1. X b2 2. O d4", "3x3"),
            (" https://example.org/review?rules=4x4&moves=b2,d4\n", "3x3"),
            ("Look (/review?rules=4x4&moves=b2,d4). Good?", "3x3"),
            ("/review?rules=4x4&moves=b2,d4#main", "3x3"),
            ("/play?rules=4x4&vs=friend&moves=b2%2Cd4", "3x3"),
        ] {
            let expected = "/review?rules=4x4k4&first=x&moves=b2,d4";
            assert_eq!(paste(text, rules).as_deref(), Ok(expected), "{text}");
        }
        assert_eq!(
            paste("O b2 X a1", "3x3").unwrap(),
            "/review?rules=3x3k3&first=o&moves=b2,a1"
        );
    }

    #[test]
    fn what_holds_no_game_is_refused() {
        for link in ["https://example.org/?q=cats", "/daily?date=2026-12-01"] {
            assert_eq!(paste(link, "3x3"), Err(AddressError::NoGameInLink));
        }
        assert_eq!(paste(" \n", "3x3"), Err(NotationError::Empty.into()));
        let endless = "b2 ".repeat(MAX_NOTATION_BYTES);
        assert_eq!(paste(&endless, "3x3"), Err(NotationError::TooLong.into()));
    }
}
