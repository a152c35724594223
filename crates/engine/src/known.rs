//! Facts about whole rule sets that take too long to prove during a game.

use noughts_rules::Rules;

/// Whether the side that starts is proven to have a forced win.
pub fn starter_wins(rules: Rules) -> bool {
    let short = rules.columns().min(rules.rows());
    let long = rules.columns().max(rules.rows());
    matches!(
        (long, short, rules.k(), rules.mark_limit()),
        (4, 3..=4, 3, None) | (6, 5..=6, 4, None) | (3, 3, 3, Some(3))
    )
}

/// The most plies that a forced win takes from any position of an extended
/// game, where that is known. A search this deep that finds no win proves a draw.
pub fn longest_win(rules: Rules) -> Option<u8> {
    match (
        rules.columns(),
        rules.rows(),
        rules.k(),
        rules.mark_limit()?,
    ) {
        (3, 3, 3, 3) => Some(17),
        (4, 4, 4, 4) => Some(9),
        _ => None,
    }
}
