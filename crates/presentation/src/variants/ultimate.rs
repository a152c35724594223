use noughts_board::{Game, Rules};
use noughts_search::Level;
use noughts_words::{Locale, message};

use super::{Help, Words, classic::Classic};

pub struct Ultimate;

impl Words for Ultimate {
    fn name(&self, locale: Locale) -> &'static str {
        message!(locale, ultimate.name)
    }

    fn gist(&self, locale: Locale) -> &'static str {
        message!(locale, ultimate.gist)
    }

    fn goal(&self, locale: Locale, _: Rules) -> String {
        message!(locale, ultimate.goal).to_owned()
    }

    fn title(&self, locale: Locale) -> &'static str {
        message!(locale, ultimate.title)
    }

    fn about(&self, locale: Locale, _: Rules) -> String {
        message!(locale, ultimate.about).to_owned()
    }

    fn tip(&self, locale: Locale) -> Option<&'static str> {
        Some(message!(locale, ultimate.tip))
    }

    fn help(&self, locale: Locale) -> Help {
        Help {
            opening: message!(locale, ultimate.about),
            figures: [
                ("ultimate e4", message!(locale, ultimate.sent)),
                ("ultimate e4 e2 e6 e8 e5", message!(locale, ultimate.free)),
            ],
            closing: message!(locale, ultimate.closing),
        }
    }

    fn line(&self, locale: Locale, _: &Game) -> String {
        message!(locale, ultimate.line).to_owned()
    }

    fn draw(&self, locale: Locale, _: &Game) -> String {
        message!(locale, ultimate.drawn).to_owned()
    }

    /// The game is not solved, so nobody is unbeatable.
    fn is_unbeatable(&self, _: Rules) -> bool {
        false
    }

    fn level_description(&self, locale: Locale, level: Level) -> &'static str {
        match level {
            Level::Beginner => message!(locale, ultimate.beginner_about),
            Level::Intermediate => message!(locale, ultimate.intermediate_about),
            Level::Proficient => message!(locale, ultimate.proficient_about),
            Level::Advanced => message!(locale, level.expert_about),
            Level::Expert => message!(locale, ultimate.expert_about),
            Level::Master => message!(locale, ultimate.master_about),
            Level::Neural => message!(locale, ultimate.neural_about),
            _ => Classic.level_description(locale, level),
        }
    }
}
