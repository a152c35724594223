use noughts_board::Rules;
use noughts_search::Level;

use crate::{GameRecord, Verdict};

/// The best clean result against a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    Held,
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trophy {
    pub level: Level,
    pub rules: Rules,
    pub feat: Feat,
}

/// The best that has been done against each level of a game's ladder, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rungs(pub [Option<Feat>; Level::LADDER.len()]);

impl Rungs {
    pub fn beaten(self) -> usize {
        self.0
            .iter()
            .filter(|&&it| it == Some(Feat::Beaten))
            .count()
    }
}

impl Trophy {
    pub fn of(game: &GameRecord) -> Option<Trophy> {
        // Adaptive has no one strength to have beaten.
        let (level, rules) = (game.level.filter(|&it| it != Level::Adaptive)?, game.rules);
        let feat = match game.verdict {
            Verdict::Win => Feat::Beaten,
            Verdict::Draw => Feat::Held,
            Verdict::Loss => return None,
        };
        let is_earned = game.aids().is_clean() && !(game.you_started() && is_gift(rules));
        is_earned.then_some(Trophy { level, rules, feat })
    }
}

/// Whether a custom board hands its starter the game. On any other, such a win is long and hard to find.
fn is_gift(rules: Rules) -> bool {
    rules.starter_wins() && rules.offers().sizes && noughts_games::sizes::preset_of(rules).is_none()
}
