//! What Home says of the choices that it keeps out of sight.

use noughts_play::{
    Starts,
    address::{Matchup, Opponent},
};
use noughts_words::{Locale, list, message};

use crate::names;

/// "Options", and then every choice in that sheet that is not the usual one.
pub fn options(locale: Locale, matchup: &Matchup) -> String {
    let mut unusual = Vec::new();
    if matchup.you != Matchup::default().you {
        unusual.push(names::marks(locale, matchup.you));
    }
    unusual.extend(match matchup.starts {
        Starts::You => None,
        Starts::Them => Some(message!(locale, home.going_second)),
        Starts::Random => Some(message!(locale, home.random_start)),
        Starts::Alternate => Some(names::starts(locale, matchup.starts)),
    });
    if let Opponent::Friend {
        your_name,
        their_name,
    } = &matchup.opponent
    {
        unusual.extend(your_name.iter().chain(their_name).map(|it| it.as_str()));
    }
    match unusual.is_empty() {
        true => message!(locale, home.options).to_owned(),
        false => message!(locale, home.options_chosen, choices = list(locale, unusual)),
    }
}

#[cfg(test)]
mod tests {
    use noughts_play::address::HomeForm;

    use super::*;
    use crate::variants;

    fn chosen(fields: &str) -> Matchup {
        HomeForm::parse(fields).unwrap().matchup().unwrap()
    }

    #[test]
    fn options_names_what_is_unusual_and_in_force() {
        for (fields, words) in [
            ("you=x&starts=you&name1=Ana", "Options"),
            ("you=o", "Options: Noughts"),
            ("you=o&starts=them", "Options: Noughts, Going second"),
            ("starts=random", "Options: Random start"),
            (
                "opponent=friend&starts=alternate&name2=Bo",
                "Options: Take turns, Bo",
            ),
        ] {
            assert_eq!(options(Locale::default(), &chosen(fields)), words);
        }
    }

    #[test]
    fn the_goal_follows_the_board() {
        for (fields, words) in [
            ("board=3x3k3", "Three in a row wins."),
            ("board=8x8k8", "Eight in a row wins."),
            (
                "board=6x6k4&mode=extended",
                "Old marks vanish. Four in a row wins.",
            ),
        ] {
            let rules = chosen(fields).rules;
            assert_eq!(variants::words(rules).goal(Locale::default(), rules), words);
        }
    }
}
