//! The positions that a match's games begin from.

use std::{fs::File, path::Path};

use noughts_board::{Game, Mark, Rules};
use noughts_search::{Level, MoveSearch};

use crate::cli::{lines, positions};

pub enum Openings {
    /// So many random moves.
    Random(Rules, u8),
    /// There is at least one.
    Listed(Vec<Game>),
}

impl Openings {
    /// Reads a position a line. Unless the rules are given, they are those of the first.
    pub fn read(path: &Path, mut rules: Option<Rules>) -> Result<Openings, String> {
        let name = path.display();
        let unreadable = |error| format!("could not read {name}: {error}");
        let mut games = Vec::new();
        for line in lines::decoded(File::open(path).map_err(unreadable)?) {
            let line = line.map_err(unreadable)?;
            let refusal = |cause: String| format!("{name}, line {}: {cause}", line.number);
            let Some(game) = positions::read(&line) else {
                continue;
            };
            let game = game.map_err(|cause| refusal(cause.to_string()))?;
            let (found, wanted) = (game.rules(), *rules.get_or_insert(game.rules()));
            if found != wanted {
                let cause = format!("the position is of {found}, but the match is of {wanted}");
                return Err(refusal(cause));
            } else if game.outcome_between_computers().is_some() {
                return Err(refusal("the game is already over".to_owned()));
            }
            games.push(game);
        }
        match games.is_empty() {
            true => Err(format!("{name} has no position in it")),
            false => Ok(Openings::Listed(games)),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Openings::Random(rules, _) => *rules,
            Openings::Listed(games) => games[0].rules(),
        }
    }

    /// The opening of a pair of games. Pairs count from 0.
    pub fn of_pair(&self, pair: usize, seed: u64) -> Game {
        match self {
            Openings::Random(rules, plies) => random(*rules, *plies, seed),
            Openings::Listed(games) => games[pair % games.len()].clone(),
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
