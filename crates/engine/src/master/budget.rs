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
        // A node takes about twice as long on the largest boards.
        let thousands = |nodes: u64| nodes * if rules.cells().len() > 36 { 550 } else { 1000 };
        if rules.is_extended() {
            Budget {
                sure_moves: 5,
                attack: thousands(400),
                defence: thousands(850),
                refinement: thousands(300),
                lookahead: thousands(100),
                total: 1_500_000,
            }
        } else {
            Budget {
                sure_moves: 4,
                attack: thousands(900),
                defence: thousands(1300),
                refinement: thousands(100),
                lookahead: thousands(150),
                total: thousands(1500),
            }
        }
    }
}
