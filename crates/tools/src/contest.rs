//! Matches between two players.

use std::{collections::HashMap, fmt};

use anyhow::{Context, Result};
use noughts_engine::{Level, MoveSearch, Player};
use noughts_rules::{Cell, Game, Mark, Outcome, Rules};

/// A deficit of so many standard errors counts as measurable.
const SIGNIFICANT: f64 = 2.0;

/// Moves already chosen on one rule set, by level, seed and the moves before.
/// Many of Master's games begin alike, and its openings are the slow part.
/// Two players of one level must not share it.
pub type Memo = HashMap<(Level, u64, Vec<Cell>), Option<Cell>>;

/// Results for the first player of a pair.
#[derive(Default)]
pub struct Record {
    pub wins: u32,
    draws: u32,
    losses: u32,
}

impl Record {
    /// As a percentage, a draw counting half.
    pub fn score(&self) -> f64 {
        let games = self.wins + self.draws + self.losses;
        50.0 * f64::from(2 * self.wins + self.draws) / f64::from(games)
    }

    /// A sign test on the decided games.
    pub fn is_measurably_behind(&self) -> bool {
        let (wins, losses) = (f64::from(self.wins), f64::from(self.losses));
        losses - wins > SIGNIFICANT * (wins + losses).sqrt()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.wins, self.draws, self.losses)
    }
}

/// The first player is X. Each seed is played with either side starting, so
/// two levels that play alike tie exactly.
pub fn play_match(
    rules: Rules,
    [x, o]: [&Player; 2],
    games: u64,
    memo: &mut Memo,
) -> Result<Record> {
    let mut record = Record::default();
    for (number, first) in (0..games).zip(Mark::BOTH.into_iter().cycle()) {
        let mut game = Game::new(rules, first);
        while game.outcome_between_computers().is_none() {
            let player = if game.position().turn() == Mark::X {
                x
            } else {
                o
            };
            let seed = number / 2;
            let choose = || MoveSearch::new(&game, player.clone(), seed).map(MoveSearch::finish);
            let cell = *memo
                .entry((player.level(), seed, game.moves().to_vec()))
                .or_insert_with(choose);
            game.play(cell.context("an unfinished game has no move")?)?;
        }
        match game.outcome() {
            Some(Outcome::Win(Mark::X)) => record.wins += 1,
            Some(Outcome::Win(Mark::O)) => record.losses += 1,
            _ => record.draws += 1,
        }
    }
    Ok(record)
}
