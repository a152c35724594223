//! The words that differ from one game to another. Each game has a module with its own.

mod classic;
mod extended;
mod gomoku;
mod gravity;
mod ultimate;

use noughts_board::{Game, Rules};
use noughts_games::Variant;
use noughts_search::Level;
use noughts_words::{Locale, message};

use crate::names;

/// A game's words. None has a default, so no game is told of in another's.
pub trait Words: Sync {
    fn name(&self, locale: Locale) -> &'static str;

    /// What sets it apart, in a few words.
    fn gist(&self, locale: Locale) -> &'static str;

    /// How it is won, in the one line that Home has for it.
    fn goal(&self, locale: Locale, rules: Rules) -> String;

    /// For the card that has its rules.
    fn title(&self, locale: Locale) -> &'static str;

    fn about(&self, locale: Locale, rules: Rules) -> String;

    /// What a newcomer should know before the first move.
    fn tip(&self, locale: Locale) -> Option<&'static str>;

    fn help(&self, locale: Locale) -> Help;

    /// The line that won a game.
    fn line(&self, locale: Locale, game: &Game) -> String;

    /// Why a game that was played to its end is drawn.
    fn draw(&self, locale: Locale, game: &Game) -> String;

    /// Whether Master is perfect, and so is called Unbeatable.
    fn is_unbeatable(&self, rules: Rules) -> bool;

    fn level_description(&self, locale: Locale, level: Level) -> &'static str;
}

/// A game's card in How to play.
pub struct Help {
    pub opening: &'static str,
    /// Each is a game in notation, and a caption that says all that its picture shows.
    pub figures: [(&'static str, &'static str); 2],
    pub closing: &'static str,
}

pub fn words(rules: Rules) -> &'static dyn Words {
    match Variant::of(rules) {
        Variant::Classic => &classic::Classic,
        Variant::Extended => &extended::Extended,
        Variant::Ultimate => &ultimate::Ultimate,
        Variant::Gomoku => &gomoku::Gomoku,
        Variant::Gravity => &gravity::Gravity,
    }
}

/// A level's one name on screen.
pub fn opponent(locale: Locale, rules: Rules, level: Level) -> &'static str {
    match level {
        Level::Novice => message!(locale, level.easy),
        Level::Master if words(rules).is_unbeatable(rules) => message!(locale, level.unbeatable),
        _ => names::level(locale, level),
    }
}

pub fn level_description(locale: Locale, rules: Rules, level: Level) -> &'static str {
    words(rules).level_description(locale, level)
}

#[test]
fn master_is_unbeatable_only_where_it_is_perfect() {
    let name = |rules| {
        opponent(
            Locale::en,
            noughts_games::rules(rules).unwrap(),
            Level::Master,
        )
    };
    for rules in ["3x3", "5x4", "6x6", "3x3e", "4x4e", "gravity"] {
        assert_eq!(name(rules), "Unbeatable", "{rules}");
    }
    for rules in ["7x7", "8x4", "5x5e", "4x4k4e5", "ultimate", "gomoku"] {
        assert_eq!(name(rules), "Master", "{rules}");
    }
}
