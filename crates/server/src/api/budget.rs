use noughts_board::{Game, Rules};
use noughts_search::Player;

/// The nodes that one game may still search. It counts no time, so a seed
/// repeats its game however busy the server is.
pub struct Budget {
    left: u64,
}

impl Budget {
    /// About two seconds' worth. A node takes longer on the largest boards.
    pub fn new(rules: Rules) -> Budget {
        let left = match rules.cells().len() {
            ..=36 => 12_000_000,
            37..=81 => 8_000_000,
            _ => 2_500_000,
        };
        Budget { left }
    }

    /// The most that the next move may search. It is more than an even share,
    /// as most games end early, but every later move is sure of its minimum.
    pub fn share(&self, game: &Game) -> u64 {
        let (plies_left, evenness) = match game.rules().can_repeat() {
            true => (Game::COMPUTER_PLIES.saturating_sub(game.moves().len()), 3),
            // The board fills up, so the late moves are cheap.
            false => (game.position().empty_cells().len(), 10),
        };
        let plies_left = plies_left as u64;
        let spare = self.left.saturating_sub(plies_left * Player::FEWEST_NODES);
        Player::FEWEST_NODES + spare / (2 + plies_left / evenness)
    }

    pub fn spend(&mut self, nodes: u64) {
        self.left = self.left.saturating_sub(nodes);
    }
}

#[cfg(test)]
mod tests {
    use noughts_search::{Level, MoveSearch};

    use super::*;

    #[test]
    fn moves_that_take_their_whole_share_stay_within_the_budget() {
        for rules in ["3x3k3", "8x8k8", "6x6k6e", "8x8k8e", "gomoku", "gravity"] {
            let mut game = noughts_games::game(rules).unwrap();
            let mut budget = Budget::new(game.rules());
            while game.outcome_between_computers().is_none() {
                let share = budget.share(&game);
                assert!(
                    (Player::FEWEST_NODES..=budget.left).contains(&share),
                    "{game}"
                );
                budget.spend(share);
                let search = MoveSearch::new(
                    &game,
                    noughts_games::player(game.rules(), Level::Intermediate),
                    1,
                )
                .unwrap();
                game.play(search.finish()).unwrap();
            }
        }
    }
}
