use noughts_board::Rules;
use noughts_search::{Level, Rating, Strength};

use crate::GameRecord;

/// A player's games against one level on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    level: Level,
    rules: Rules,
    /// Oldest first.
    games: Vec<GameRecord>,
}

impl Rivalry {
    pub fn new(level: Level, rules: Rules) -> Rivalry {
        let games = Vec::new();
        Rivalry {
            level,
            rules,
            games,
        }
    }

    /// Games may come in any order. Those of other levels and boards are passed over.
    pub fn add(&mut self, game: &GameRecord) {
        if (game.level, game.rules) == (Some(self.level), self.rules) {
            let place = self.games.partition_point(|it| it.at() <= game.at());
            self.games.insert(place, game.clone());
        }
    }

    /// Adaptive's strength at first, and after each game that was played from its start.
    pub fn strengths(&self) -> impl Iterator<Item = Strength> {
        let own = self.games.iter().filter(|game| !game.aids().shared);
        let later = own.scan(Rating::default(), |rating, game| {
            *rating = rating.after(game.outcome(), game.you);
            Some(rating.strength())
        });
        [Strength::default()].into_iter().chain(later)
    }

    /// For the next game.
    pub fn strength(&self) -> Strength {
        self.strengths().last().unwrap_or_default()
    }
}
