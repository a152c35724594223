use noughts_board::{Game, Rules};
use noughts_search::Level;
use noughts_words::{Locale, message};

use super::{Help, Words, classic::Classic};

pub struct Extended;

impl Words for Extended {
    fn name(&self, locale: Locale) -> &'static str {
        message!(locale, rules.extended)
    }

    fn gist(&self, locale: Locale) -> &'static str {
        message!(locale, rules.extended_gist)
    }

    fn goal(&self, locale: Locale, rules: Rules) -> String {
        let goal = Classic.goal(locale, rules);
        message!(locale, rules.extended_goal, goal)
    }

    fn title(&self, locale: Locale) -> &'static str {
        message!(locale, rules.extended_title)
    }

    fn about(&self, locale: Locale, rules: Rules) -> String {
        let (k, count) = (rules.k(), rules.mark_limit().unwrap_or_default());
        message!(locale, rules.extended_about, k, count)
    }

    fn tip(&self, _: Locale) -> Option<&'static str> {
        None
    }

    fn help(&self, locale: Locale) -> Help {
        Help {
            opening: message!(locale, help.extended),
            figures: [
                ("3x3e a1 b2 b1 c3 a3 c2", message!(locale, help.dotted)),
                ("3x3e a1 b2 b1 c3 a3 c2 c1", message!(locale, help.vanished)),
            ],
            closing: message!(locale, help.endless),
        }
    }

    /// Elsewhere it may be exact for only nine plies.
    fn is_unbeatable(&self, rules: Rules) -> bool {
        let k = rules.k();
        k <= 4 && [rules.columns(), rules.rows()] == [k; 2] && rules.mark_limit() == Some(k)
    }

    fn level_description(&self, locale: Locale, level: Level) -> &'static str {
        Classic.level_description(locale, level)
    }

    fn line(&self, locale: Locale, game: &Game) -> String {
        Classic.line(locale, game)
    }

    fn draw(&self, locale: Locale, game: &Game) -> String {
        message!(locale, result.too_long, count = game.moves().len())
    }
}
