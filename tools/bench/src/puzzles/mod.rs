//! Generates a game's puzzle file. The same seed gives the same file, until its opponent changes.

mod classic;
mod grades;
mod harvest;
mod solution;
mod sparring;

use anyhow::Result;
use noughts_games::Variant;
use noughts_learn::puzzles::{Puzzle, PuzzleFile};
use rand::SeedableRng;
use rand_pcg::Pcg32;

#[derive(clap::Args)]
pub struct Options {
    /// Any rule set of the game
    #[arg(long, default_value = "3x3k3")]
    rules: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Collection {
    dailies: Vec<Puzzle>,
    /// Grade by grade, from the easiest.
    rush: Vec<Vec<Puzzle>>,
}

pub fn run(options: &Options) -> Result<()> {
    let (rules, random) = (
        noughts_games::rules(&options.rules)?,
        Pcg32::seed_from_u64(options.seed),
    );
    let Collection { dailies, rush } = match Variant::of(rules).ladder() == Variant::default() {
        true => classic::collect(random)?,
        false => harvest::collect(rules, random)?,
    };
    println!("{}", PuzzleFile::HEADER);
    dailies.iter().for_each(|puzzle| println!("{puzzle}"));
    for grade in rush {
        println!("{}", PuzzleFile::GRADE);
        grade.iter().for_each(|puzzle| println!("{puzzle}"));
    }
    println!("{}", PuzzleFile::END);
    Ok(())
}
