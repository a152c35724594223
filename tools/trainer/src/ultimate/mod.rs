//! Strengthens Ultimate's opponent: it plays itself, learns from the games, and repeats.

mod model;
mod self_play;
mod tuning;

use std::{collections::VecDeque, fs, path::PathBuf};

use anyhow::Result;
use model::Model;
use noughts_ultimate::training::{Pruning, Search, network};
use rand::SeedableRng;
use rand_pcg::Pcg32;

/// The games of so many rounds are learnt from.
const WINDOW: usize = 2;
/// The nodes for a move in the games that are learnt from, and in those that tune the search.
const TRAINING_NODES: u64 = 800;
const TUNING_NODES: u64 = 8_000;

#[derive(clap::Args)]
pub struct Options {
    /// The weights to carry on from, or a new file to start from nothing. It is rewritten after every round
    weights: PathBuf,
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    /// The games of a round, and its steps of training
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(100..))]
    games: u32,
    /// The pairs of games that then tune the search
    #[arg(long, default_value_t = 4_000)]
    pairs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = Pcg32::seed_from_u64(options.seed);
    let mut model = Model::new(&mut random);
    if options.weights.try_exists()? {
        model.resume(&fs::read(&options.weights)?)?;
    }
    let (mut examples, mut counts) = (Vec::new(), VecDeque::new());
    for round in 1..=options.rounds {
        if counts.len() == WINDOW {
            examples.drain(..counts.pop_front().unwrap_or_default());
        }
        let kept = examples.len();
        let mut search = Search::new(network(&model.shipped()?)?, 16 * TRAINING_NODES);
        for _ in 0..options.games {
            let game = self_play::play(&mut search, TRAINING_NODES, &mut random);
            self_play::add_examples(&game, &mut examples);
        }
        counts.push_back(examples.len() - kept);
        let loss = model.train(&examples, options.games, &mut random);
        println!(
            "round {round}: {} positions, loss {loss:.5}",
            examples.len()
        );
        fs::write(&options.weights, model.shipped()?)?;
    }
    let network = network(&model.shipped()?)?;
    let tuned = tuning::tune(
        &network,
        Pruning::TUNED,
        options.pairs,
        TUNING_NODES,
        &mut random,
    );
    println!("{tuned:#?}");
    Ok(())
}
