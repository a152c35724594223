//! Which level comes next, up or down.

use noughts_board::Rules;
use noughts_search::Level;

/// `None` at the top, and for Adaptive, which finds its own height.
pub fn harder(level: Level, rules: Rules) -> Option<Level> {
    match level {
        Level::Intermediate | Level::Proficient if !has_forks(rules) => Some(Level::Expert),
        Level::Smart => Some(Level::Expert),
        Level::Creative | Level::Neural => Some(Level::Master),
        level => Level::LADDER.get(level as usize + 1).copied(),
    }
}

/// `None` at the bottom, and for Adaptive.
pub fn easier(level: Level, rules: Rules) -> Option<Level> {
    match level {
        Level::Proficient | Level::Advanced if !has_forks(rules) => Some(Level::Beginner),
        // It is most players' first opponent, and Easy stands beside it on Home.
        Level::Smart => Some(Level::Novice),
        Level::Creative | Level::Neural => Some(Level::Intermediate),
        Level::Minimax => Some(Level::Expert),
        level => Level::LADDER.get((level as usize).checked_sub(1)?).copied(),
    }
}

/// Without them, the two levels that know forks play as Intermediate does.
fn has_forks(rules: Rules) -> bool {
    rules.mark_limit() != Some(rules.k()) || rules.columns().max(rules.rows()) > rules.k()
}
