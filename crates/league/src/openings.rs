//! The positions that games begin from.

use std::collections::HashSet;

use noughts_board::{Game, Mark, Rules};
use noughts_search::{Level, MoveSearch, mix};

/// A league with more pairs of games than this goes through its openings again.
const MOST_DEALT: usize = 1000;
/// After so many draws in a row that give nothing new, the rules are taken to have no more.
const TRIES: usize = 200;

#[derive(Clone, Debug)]
pub enum Openings {
    /// So many random moves.
    Random(Rules, u8),
    /// There is at least one.
    Listed(Vec<Game>),
}

impl Openings {
    /// Enough for programs that never vary to play different games. On the smallest board a
    /// second random move would often lose by force.
    pub fn usual_in_a_league(rules: Rules) -> Openings {
        Openings::Random(rules, if rules.cells().len() > 9 { 2 } else { 1 })
    }

    pub fn rules(&self) -> Rules {
        match self {
            Openings::Random(rules, _) => *rules,
            Openings::Listed(games) => games[0].rules(),
        }
    }

    /// The opening of a pair of games in a match. Pairs count from 0.
    pub fn of_pair(&self, pair: usize, seed: u64) -> Game {
        match self {
            Openings::Random(rules, plies) => random(*rules, *plies, seed),
            Openings::Listed(games) => games[pair % games.len()].clone(),
        }
    }

    /// So many, or as many as there are. No random one comes twice.
    pub(crate) fn deal(&self, count: usize, seed: u64) -> Vec<Game> {
        match self {
            Openings::Listed(games) => games.iter().take(count).cloned().collect(),
            Openings::Random(rules, plies) => {
                let mut draws = (0..).map(|it| random(*rules, *plies, mix(mix(1, seed), it)));
                let mut seen = HashSet::new();
                let next = || {
                    let mut tries = draws.by_ref().take(TRIES);
                    tries.find(|game| seen.insert(game.position().clone()))
                };
                let fresh = std::iter::from_fn(next);
                fresh.take(count.min(MOST_DEALT)).collect()
            }
        }
    }
}

fn random(rules: Rules, plies: u8, seed: u64) -> Game {
    let mut game = Game::new(rules, Mark::X);
    let novice = noughts_games::player(rules, Level::Novice);
    for _ in 0..plies {
        // Not the players' own seed, or Novice would go on as the opening does.
        let cell = MoveSearch::new(&game, novice.clone(), !seed).map(MoveSearch::finish);
        cell.map(|cell| game.play(cell));
    }
    game
}
