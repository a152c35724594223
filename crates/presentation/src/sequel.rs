//! Words for what a result leads to.

use noughts_board::Rules;
use noughts_games::sizes;
use noughts_saves::{Award, Feat, Offer, Trophy};
use noughts_words::{Locale, message};

use crate::{names, variants};

/// That it is a trophy, and then what it is for.
pub fn award(locale: Locale, award: Award) -> (&'static str, String) {
    let Trophy { level, rules, feat } = award.trophy;
    let name = variants::opponent(locale, rules, level);
    let board = match sizes::PRESETS.contains(&rules) {
        true => names::board_size(locale, rules),
        false => names::rules(locale, rules),
    };
    let deed = match (feat, rules.offers().sizes) {
        (Feat::Beaten, true) => message!(locale, sequel.beat_on, name, board),
        (Feat::Beaten, false) => message!(locale, sequel.beat_at, name, game = board),
        (Feat::Held, true) => message!(locale, sequel.held_on, name, board),
        (Feat::Held, false) => message!(locale, sequel.held_at, name, game = board),
    };
    match award.is_first {
        true => (message!(locale, sequel.first_trophy), deed),
        false => (message!(locale, sequel.new_trophy), deed),
    }
}

/// `rules` are those of the game that led to it.
pub fn offer(locale: Locale, rules: Rules, offer: Offer) -> String {
    let name = |level| variants::opponent(locale, rules, level);
    match offer {
        Offer::Harder(level) => message!(locale, sequel.harder, name = name(level)),
        Offer::Easier(level) => message!(locale, sequel.easier, name = name(level)),
        Offer::OtherGame(rules, _) => {
            message!(
                locale,
                sequel.other_game,
                name = variants::words(rules).name(locale)
            )
        }
    }
}

#[test]
fn a_trophy_names_its_level_as_its_game_does_and_its_board() {
    for (rules, feat, expected) in [
        ("6x6", Feat::Beaten, "Beat Unbeatable on 6×6"),
        ("3x3", Feat::Held, "Drew with Unbeatable on 3×3"),
        ("3x3e", Feat::Beaten, "Beat Unbeatable on 3×3 · Extended"),
        ("gravity", Feat::Beaten, "Beat Unbeatable at Gravity"),
        ("ultimate", Feat::Beaten, "Beat Master at Ultimate"),
        ("ultimate", Feat::Held, "Drew with Master at Ultimate"),
    ] {
        let (level, rules) = (
            noughts_search::Level::Master,
            noughts_games::rules(rules).unwrap(),
        );
        let won = Award {
            trophy: Trophy { level, rules, feat },
            is_first: false,
            rungs: None,
        };
        assert_eq!(
            award(Locale::en, won),
            ("A new trophy", expected.to_owned())
        );
    }
}
