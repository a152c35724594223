use noughts_rules::Rules;

/// How Master shares out its nodes. Each limit counts from the start of the move.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Wins and losses within so many of the winner's moves are always seen.
    pub sure_moves: u8,
    /// Until when it looks for a deeper win.
    pub attack: u64,
    /// Until when it looks for a move that does not lose.
    pub defence: u64,
    /// How many nodes each refinement may add: a shorter win, a longer defence, a trap.
    pub refinement: u64,
    /// How many nodes the search with an evaluation gets.
    pub lookahead: u64,
    /// When it stops, whatever is left undone.
    pub total: u64,
}

impl Budget {
    pub fn new(rules: Rules) -> Budget {
        if rules.is_extended() {
            Budget {
                sure_moves: 5,
                attack: 600_000,
                defence: 1_200_000,
                refinement: 300_000,
                lookahead: 200_000,
                total: 3_000_000,
            }
        } else {
            Budget {
                sure_moves: 4,
                attack: 1_000_000,
                defence: 1_600_000,
                refinement: 100_000,
                lookahead: 200_000,
                total: 2_000_000,
            }
        }
    }
}
