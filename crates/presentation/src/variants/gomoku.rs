use noughts_board::{Game, Rules};
use noughts_search::Level;
use noughts_words::{Locale, message};

use super::{Help, Words, classic::Classic, ultimate::Ultimate};

pub struct Gomoku;

impl Words for Gomoku {
    fn name(&self, locale: Locale) -> &'static str {
        message!(locale, gomoku.name)
    }

    fn gist(&self, locale: Locale) -> &'static str {
        message!(locale, gomoku.gist)
    }

    fn goal(&self, locale: Locale, rules: Rules) -> String {
        message!(locale, gomoku.goal, goal = Classic.goal(locale, rules))
    }

    fn title(&self, locale: Locale) -> &'static str {
        message!(locale, gomoku.title)
    }

    fn about(&self, locale: Locale, _: Rules) -> String {
        message!(locale, gomoku.about).to_owned()
    }

    fn tip(&self, locale: Locale) -> Option<&'static str> {
        Some(message!(locale, gomoku.tip))
    }

    fn help(&self, locale: Locale) -> Help {
        Help {
            opening: message!(locale, gomoku.about),
            figures: [
                ("gomoku h8 h7 i9 i7 g7", message!(locale, gomoku.three)),
                (
                    "gomoku h8 h7 i9 i7 g7 f6 j10 j7 k11",
                    message!(locale, gomoku.five),
                ),
            ],
            closing: message!(locale, gomoku.closing),
        }
    }

    fn line(&self, locale: Locale, game: &Game) -> String {
        Classic.line(locale, game)
    }

    fn draw(&self, locale: Locale, game: &Game) -> String {
        Classic.draw(locale, game)
    }

    fn is_unbeatable(&self, _: Rules) -> bool {
        false
    }

    fn level_description(&self, locale: Locale, level: Level) -> &'static str {
        match level {
            Level::Beginner | Level::Intermediate => Classic.level_description(locale, level),
            _ => Ultimate.level_description(locale, level),
        }
    }
}
