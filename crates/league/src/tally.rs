use std::{
    collections::HashSet,
    fmt,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use noughts_board::{Mark, Outcome};
use serde::Serialize;

use crate::Record;

/// So many standard errors make a 95% interval.
pub(crate) const SPREAD: f64 = 1.96;

/// One player's results against another.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games are alike if they have the same moves, and the same player made each.
    pub distinct: u32,
    #[serde(skip)]
    seen: HashSet<u64>,
}

impl Tally {
    pub fn count(&mut self, record: &Record, own: Mark) {
        self.games += 1;
        match record.result {
            Outcome::Draw => self.draws += 1,
            Outcome::Win(side) if side == own => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((own, &record.moves));
        self.distinct += u32::from(self.seen.insert(hash));
    }

    /// A draw counts half.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// Of the share of the points. A game that is played again tells nothing new, so the results
    /// weigh only as much as the distinct games. Two wins and two losses are added, as Agresti
    /// and Coull do, so that a clean sweep has a margin too.
    fn margin(&self) -> f64 {
        let weight = f64::from(self.distinct) / f64::from(self.games);
        let wins = weight * f64::from(self.wins) + 2.0;
        let draws = weight * f64::from(self.draws);
        let games = f64::from(self.distinct) + 4.0;
        let (mean, mean_square) = ((wins + draws / 2.0) / games, (wins + draws / 4.0) / games);
        SPREAD * ((mean_square - mean * mean) / games).sqrt()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games == 0 {
            return f.write_str("no game was finished");
        }
        let score = 100.0 * self.points() / f64::from(self.games);
        let margin = 100.0 * self.margin();
        let (wins, draws, losses) = (self.wins, self.draws, self.losses);
        write!(
            f,
            "{score:.1}% ± {margin:.1} ({wins} won, {draws} drawn, {losses} lost)"
        )
    }
}
