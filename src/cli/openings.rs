//! The options that say what a match's or a league's games begin from.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use noughts_board::{Rules, RulesError};
use noughts_games::Variant;
use noughts_league::Openings;

use super::{lines, positions};

/// With no more than this, every rule set has an opening that leaves the game unfinished.
const LONGEST_OPENING: i64 = 4;

#[derive(clap::Args)]
#[group(id = "beginning")]
pub struct Arguments {
    /// A rule set, such as 5x5k4, 3x3k3e, ultimate, gomoku or gravity. Left out, it is that of the openings, or 3x3k3
    #[arg(long, value_name = "R", value_parser = read_rules)]
    rules: Option<Rules>,
    /// Begins with so many random moves, up to 4. Each opening is played from both sides.
    /// Left out, a match has none, and a league 2, or 1 on 3x3
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u8).range(..=LONGEST_OPENING))]
    opening: Option<u8>,
    /// Begins from the positions in a file, one a line. Each is played from both sides
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    openings: Option<PathBuf>,
}

impl Arguments {
    /// `usual` gives the openings if none are asked for.
    pub fn read(&self, usual: impl Fn(Rules) -> Openings) -> Result<Openings, String> {
        let rules = self.rules.unwrap_or(noughts_games::DEFAULT_RULES);
        match (&self.openings, self.opening) {
            (Some(path), _) => read_file(path, self.rules),
            (None, Some(plies)) => Ok(Openings::Random(rules, plies)),
            (None, None) => Ok(usual(rules)),
        }
    }
}

fn read_rules(word: &str) -> Result<Rules, String> {
    noughts_games::rules(word).map_err(|error| {
        let all = Variant::ALL.map(Variant::usual_rules);
        let named = all.iter().filter(|it| !it.offers().sizes);
        let names = Vec::from_iter(named.map(Rules::to_string));
        match error {
            RulesError::Malformed => format!("{error}: {}", names.join(", ")),
            _ => error.to_string(),
        }
    })
}

/// Reads a position a line. Unless the rules are given, they are those of the first.
fn read_file(path: &Path, mut rules: Option<Rules>) -> Result<Openings, String> {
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
            let cause = format!("the position is of {found}, but the games are of {wanted}");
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
