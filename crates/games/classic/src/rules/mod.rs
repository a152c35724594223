//! The two rulebooks. They share a board, and differ in whether marks stay.

mod glance;
mod marks;
mod written;

use std::{fmt, sync::Arc};

use marks::Marks;
use noughts_board::{CellSet, Offers, Position, Rulebook, Rules, RulesError, State, Threats};

use crate::{known, sizes::PRESETS};

pub const BOOKS: &[&dyn Rulebook] = &[&Classic, &Extended];

/// Marks stay, and any empty cell may be taken.
pub struct Classic;

/// Each side keeps only its newest marks.
pub struct Extended;

impl Extended {
    pub(crate) const USUAL: Rules = Rules::new(&Extended, [3, 3], 3, Some(3));
}

impl Rulebook for Classic {
    fn name(&self) -> &'static str {
        "classic"
    }

    fn offers(&self) -> Offers {
        Offers {
            sizes: true,
            diagrams: true,
            hints: true,
            lessons: true,
            puzzles: true,
            tree: true,
        }
    }

    fn usual_rules(&self) -> Rules {
        PRESETS[0]
    }

    fn read_rules(&self, word: &str) -> Option<Result<Rules, RulesError>> {
        written::read_board(word)
    }

    fn write_rules(&self, rules: Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        written::write(rules, f)
    }

    fn start(&self, rules: Rules) -> Arc<dyn State> {
        Arc::new(Marks::new(rules))
    }

    fn starter_wins(&self, rules: Rules) -> bool {
        known::starter_wins(rules)
    }

    fn threats(&self, position: &Position) -> Threats {
        glance::threats(position)
    }

    fn forks(&self, position: &Position) -> CellSet {
        glance::forks(position)
    }
}

impl Rulebook for Extended {
    fn name(&self) -> &'static str {
        "extended"
    }

    fn offers(&self) -> Offers {
        Offers {
            tree: false,
            ..Classic.offers()
        }
    }

    fn usual_rules(&self) -> Rules {
        Extended::USUAL
    }

    fn read_rules(&self, word: &str) -> Option<Result<Rules, RulesError>> {
        written::read_limited(word)
    }

    fn write_rules(&self, rules: Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        written::write(rules, f)
    }

    fn start(&self, rules: Rules) -> Arc<dyn State> {
        Arc::new(Marks::new(rules))
    }

    fn can_repeat(&self) -> bool {
        true
    }

    fn starter_wins(&self, rules: Rules) -> bool {
        known::starter_wins(rules)
    }

    fn threats(&self, position: &Position) -> Threats {
        glance::threats(position)
    }

    fn forks(&self, position: &Position) -> CellSet {
        glance::forks(position)
    }
}
