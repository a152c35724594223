//! Finding a game in whatever was pasted into Review.

use noughts_board::{
    Game, MAX_NOTATION_BYTES, Mark, NotationError, Rules, RulesError, plain_words, without_result,
    without_tags,
};
use noughts_games::DEFAULT_RULES;

use crate::address::{AddressError, PlayAddress, ReviewAddress};

/// What a sentence may put straight after a link or a move.
const CLOSING: [char; 10] = ['.', ',', '!', '?', ')', ']', '>', '"', '”', '\''];

impl ReviewAddress {
    /// A game as text that [`pasted`](ReviewAddress::pasted) reads back. If X began, so does the
    /// command line.
    pub fn text(game: &Game) -> String {
        let starter = if game.first() == Mark::X { "" } else { " O:" };
        let moves = game.moves().iter().map(|cell| format!(" {cell}"));
        format!("{}{starter}{}", game.rules(), String::from_iter(moves))
    }

    /// Reads moves or a board, under these rules unless it names its own, or a link
    /// to a game or a review, which may stand among other words.
    pub fn pasted(text: &str, rules: Rules) -> Result<ReviewAddress, AddressError> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(NotationError::TooLong.into());
        }
        // A link by itself in square brackets is no tag.
        let text = Some(without_tags(text))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(text);
        if let Some(linked) = plain_words(text).find_map(from_link) {
            linked
        } else if let Some(board) = from_board(text, rules) {
            Ok(ReviewAddress::new(board?, Mark::X).explored())
        } else if without_result(text).contains('/') {
            Err(AddressError::NoGameInLink)
        } else {
            Ok(ReviewAddress::new(
                from_words(without_result(text), rules)?,
                Mark::X,
            ))
        }
    }
}

/// `None` unless the word is a link to a game or a review.
fn from_link(word: &str) -> Option<Result<ReviewAddress, AddressError>> {
    let link = word.trim_end_matches(CLOSING);
    let link = link.split_once('#').map_or(link, |(link, _)| link);
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    match path.trim_end_matches('/').rsplit('/').next()? {
        _ if !word.contains('/') => None,
        "play" => Some(PlayAddress::parse(query, Mark::X).map(|play| play.review())),
        "review" => Some(ReviewAddress::parse(query)),
        _ => None,
    }
}

/// `None` unless the text is meant as a board.
fn from_board(text: &str, rules: Rules) -> Option<Result<Game, NotationError>> {
    // Under rules that have no such form, it can only be meant for the usual ones.
    let rules = Some(rules)
        .filter(|it| it.offers().diagrams)
        .unwrap_or(DEFAULT_RULES);
    let bare = || Some(Game::from_diagram(rules, text)?.map_err(Into::into));
    match noughts_games::position(text) {
        Err(error @ NotationError::Board(_)) => Some(Err(error)),
        // It has a rule set of its own, and is a board unless it reads as moves.
        Ok(game) => noughts_games::game(text).is_err().then_some(Ok(game)),
        Err(
            NotationError::BoardWithoutRules
            | NotationError::Rules {
                cause: RulesError::Malformed,
                ..
            },
        ) => bare(),
        // The first row of `1x3 456 789` looks like an impossible rule set.
        Err(_) => bare().filter(Result::is_ok),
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
    // No cell has an x in its name, and a rule set with a size does, even an impossible one.
    let is_rules =
        |word: &&str| word.contains(['x', 'X', '×']) || noughts_games::rules(word).is_ok();
    if words.first().is_some_and(is_rules) {
        rules = noughts_games::game(words.remove(0))?.rules();
    }
    Game::from_moves(rules, first.unwrap_or(Mark::X), &words.join(" "))
}

#[cfg(test)]
mod tests {
    use noughts_board::BoardError;

    use super::*;

    fn paste(text: &str, rules: &str) -> Result<String, AddressError> {
        ReviewAddress::pasted(text, noughts_games::rules(rules).unwrap()).map(|it| it.to_string())
    }

    #[test]
    fn a_game_can_be_pasted_in_any_of_its_forms() {
        for (text, rules) in [
            ("\u{feff}4×4\r\n1. B2 d4;\r\n", "3x3"),
            ("1. b2 d4", "4x4"),
            ("B2, D4.", "4x4"),
            ("b2-d4", "4x4"),
            ("1. b2 d4 1/2-1/2", "4x4"),
            ("4x4 1. b2 d4 0-1.", "3x3"),
            ("1/2-1/2: /review?rules=4x4&moves=b2,d4", "3x3"),
            ("X: b2, O: d4", "4x4"),
            (
                "[Site \"N/A\"]\n[Link \"https://example.org/play\"]\n\n1. b2! d4#",
                "4x4",
            ),
            ("[https://example.org/review?rules=4x4&moves=b2,d4]", "3x3"),
            ("4x4 1. X b2 2. O d4", "3x3"),
            (" https://example.org/review?rules=4x4&moves=b2,d4\n", "3x3"),
            ("Look (/review?rules=4x4&moves=b2,d4). Good?", "3x3"),
            ("/review?rules=4x4&moves=b2,d4#main", "3x3"),
        ] {
            let expected = "/review?rules=4x4k4&first=x&moves=b2,d4";
            assert_eq!(paste(text, rules).as_deref(), Ok(expected), "{text}");
        }
        assert_eq!(
            paste("O b2 X a1", "3x3").unwrap(),
            "/review?rules=3x3k3&first=o&moves=b2,a1"
        );
        assert_eq!(
            paste("/play?rules=4x4&vs=friend&moves=b2%2Cd4", "3x3").unwrap(),
            "/review?rules=4x4k4&first=x&moves=b2,d4&vs=friend"
        );
    }

    #[test]
    fn the_text_of_any_game_reads_back_under_any_rules() {
        for (rules, moves) in [
            ("3x3k3", "b2 a1 c3"),
            ("3x3k3", ""),
            ("6x6k4e6", "b1"),
            ("ultimate", "e4 f1"),
            ("gomoku", "o15 o1"),
            ("gravity", "d6 d5"),
        ] {
            for first in Mark::BOTH {
                let game =
                    Game::from_moves(noughts_games::rules(rules).unwrap(), first, moves).unwrap();
                let read = ReviewAddress::pasted(
                    &ReviewAddress::text(&game),
                    noughts_games::rules("4x4").unwrap(),
                );
                assert_eq!(read.map(|it| it.game), Ok(game));
            }
        }
    }

    #[test]
    fn a_link_keeps_the_game_and_the_line_that_was_tried() {
        for rest in ["b2,a1,c3&at=1&line=b1,a1", "b2,a1&at=1&explore=on"] {
            let link = format!("/review?rules=3x3k3&first=x&moves={rest}");
            assert_eq!(paste(&link, "4x4"), Ok(link));
        }
    }

    #[test]
    fn a_name_keeps_its_full_stop_at_the_end_of_a_link() {
        let link = paste("/review?vs=friend&name1=Jo+B.&moves=b2", "3x3").unwrap();
        assert!(link.ends_with("name1=Jo+B%2E"), "{link}");
        assert_eq!(paste(&link, "3x3"), Ok(link));
    }

    #[test]
    fn a_board_can_be_pasted_with_or_without_its_rules() {
        for (text, rules, moves) in [
            ("x.o/.x./...", "3x3", "x&moves=a1,c1,b2"),
            ("3x3k3 x,b,o,b,x,b,b,b,b", "4x4e", "x&moves=a1,c1,b2"),
            ("X - O\r\n- X -\r\n- - -\r\n", "3x3", "x&moves=a1,c1,b2"),
            ("1x3 456 789", "3x3", "x&moves=b1"),
            ("---------", "3x3", "x"),
            ("x.o/.x./...", "ultimate", "x&moves=a1,c1,b2"),
            ("o o o x x . . . .", "3x3", "o&moves=a1,a2,b1,b2,c1"),
        ] {
            let explore = if moves.contains("moves") {
                "&explore=on"
            } else {
                ""
            };
            let expected = format!("/review?rules=3x3k3&first={moves}{explore}");
            assert_eq!(paste(text, rules), Ok(expected), "{text}");
        }
        for moves in ["b1 b2 b3", "3x3 b2", "X b2 O b1", "1. b2 a1 2. c3 1/2-1/2"] {
            assert!(!paste(moves, "3x3").unwrap().contains("explore"));
        }
    }

    #[test]
    fn a_faulty_board_is_not_taken_for_a_link_or_for_moves() {
        let word = |word: &str| BoardError::Word { word: word.into() };
        for (text, error) in [
            ("xxx/ooo/...", BoardError::BothWon),
            ("3x3 x x x x x x x x x", BoardError::Counts { x: 9, o: 0 }),
            ("x.o/.q./...", word(".q.")),
            ("x,x,x,x,o,o,x,o,o,positive", word("positive")),
        ] {
            assert_eq!(paste(text, "3x3"), Err(NotationError::Board(error).into()));
        }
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
