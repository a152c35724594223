use noughts_board::{Game, Rules};
use noughts_search::Level;
use noughts_words::{Locale, message};

use super::{Help, Words};

pub struct Classic;

impl Words for Classic {
    fn name(&self, locale: Locale) -> &'static str {
        message!(locale, rules.classic)
    }

    fn gist(&self, locale: Locale) -> &'static str {
        message!(locale, rules.classic_gist)
    }

    fn goal(&self, locale: Locale, rules: Rules) -> String {
        let number = match rules.k() {
            3 => message!(locale, rules.three),
            4 => message!(locale, rules.four),
            5 => message!(locale, rules.five),
            6 => message!(locale, rules.six),
            7 => message!(locale, rules.seven),
            _ => message!(locale, rules.eight),
        };
        message!(locale, rules.classic_goal, number)
    }

    fn title(&self, locale: Locale) -> &'static str {
        message!(locale, rules.classic_title)
    }

    fn about(&self, locale: Locale, rules: Rules) -> String {
        message!(locale, rules.classic_about, k = rules.k())
    }

    fn tip(&self, _locale: Locale) -> Option<&'static str> {
        None
    }

    fn line(&self, locale: Locale, game: &Game) -> String {
        let lines = game.winning_lines();
        let k = lines.iter().map(|line| line.cells.len()).max();
        message!(locale, status.in_a_row, k = k.unwrap_or_default())
    }

    fn draw(&self, locale: Locale, _game: &Game) -> String {
        message!(locale, result.board_full).to_owned()
    }

    fn help(&self, locale: Locale) -> Help {
        Help {
            opening: message!(locale, help.classic),
            figures: [
                ("3x3 a1 b1 b2 c1 c3", message!(locale, help.line)),
                (
                    "3x3 a1 b1 c1 b2 a2 c2 b3 a3 c3",
                    message!(locale, help.full),
                ),
            ],
            closing: message!(locale, help.larger),
        }
    }

    /// On a larger board it relies on an evaluation.
    fn is_unbeatable(&self, rules: Rules) -> bool {
        rules.columns().max(rules.rows()) <= 6
    }

    fn level_description(&self, locale: Locale, level: Level) -> &'static str {
        match level {
            Level::Novice => message!(locale, level.novice_about),
            Level::Beginner => message!(locale, level.beginner_about),
            Level::Intermediate => message!(locale, level.intermediate_about),
            Level::Proficient => message!(locale, level.proficient_about),
            Level::Advanced => message!(locale, level.advanced_about),
            Level::Expert => message!(locale, level.expert_about),
            Level::Master => message!(locale, level.master_about),
            Level::Smart => message!(locale, level.smart_about),
            Level::Minimax => message!(locale, level.minimax_about),
            Level::Creative => message!(locale, level.creative_about),
            Level::Neural => message!(locale, level.neural_about),
            Level::Adaptive => message!(locale, level.adaptive_about),
        }
    }
}
