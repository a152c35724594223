use noughts_board::{Game, Rules};
use noughts_search::Level;
use noughts_words::{Locale, message};

use super::{Help, Words, classic::Classic};

pub struct Gravity;

impl Words for Gravity {
    fn name(&self, locale: Locale) -> &'static str {
        message!(locale, gravity.name)
    }

    fn gist(&self, locale: Locale) -> &'static str {
        message!(locale, gravity.gist)
    }

    fn goal(&self, locale: Locale, rules: Rules) -> String {
        message!(locale, gravity.goal, goal = Classic.goal(locale, rules))
    }

    fn title(&self, locale: Locale) -> &'static str {
        message!(locale, gravity.title)
    }

    fn about(&self, locale: Locale, _: Rules) -> String {
        message!(locale, gravity.about).to_owned()
    }

    fn tip(&self, locale: Locale) -> Option<&'static str> {
        Some(message!(locale, gravity.tip))
    }

    fn help(&self, locale: Locale) -> Help {
        Help {
            opening: message!(locale, gravity.about),
            figures: [
                ("gravity ddcd", message!(locale, gravity.stacked)),
                ("gravity bccdeddeeae", message!(locale, gravity.diagonal)),
            ],
            closing: message!(locale, gravity.closing),
        }
    }

    fn line(&self, locale: Locale, game: &Game) -> String {
        Classic.line(locale, game)
    }

    fn draw(&self, locale: Locale, game: &Game) -> String {
        Classic.draw(locale, game)
    }

    fn is_unbeatable(&self, _: Rules) -> bool {
        true
    }

    fn level_description(&self, locale: Locale, level: Level) -> &'static str {
        match level {
            Level::Advanced => message!(locale, ultimate.proficient_about),
            Level::Master => message!(locale, gravity.master_about),
            _ => Classic.level_description(locale, level),
        }
    }
}
