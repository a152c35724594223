//! Teaches Ultimate's network from nothing: it plays itself, learns from the games, and repeats.

mod example;

mod self_play;

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::Result;

use noughts_ultimate::training::{FEATURES, Network, VECTORS};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::judge::Judge;

/// Each generation's games, the nodes for each of their moves, and the steps of training after them.
const GENERATIONS: [(u32, u64, u32); 8] = [
    (6_000, 50, 400),
    (8_000, 125, 600),
    (8_000, 250, 800),
    (10_000, 500, 1_200),
    (12_000, 750, 2_000),
    (16_000, 1_000, 3_000),
    (20_000, 1_250, 4_000),
    (24_000, 1_500, 16_000),
];
/// The games of so many generations are learnt from.
const WINDOW: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights, after every generation
    weights: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = Pcg32::seed_from_u64(options.seed);
    let model = Judge::new(FEATURES, VECTORS, &mut random)?;
    let mut generations = Vec::new();
    for (games, nodes, steps) in GENERATIONS {
        let network = Arc::new(Network::from_safetensors(&model.shipped(&[])?)?);
        let mut examples = Vec::new();
        for _ in 0..games {
            examples.extend(self_play::play(&network, nodes, &mut random));
        }
        let fresh = model.loss(&examples[..examples.len().min(20_000)], &mut random)?;
        generations.push(examples);
        let recent = generations[generations.len().saturating_sub(WINDOW)..].concat();
        let learnt = model.train(&recent, steps, &mut random)?;
        println!(
            "generation {}: {} positions, loss {:.5} before and {learnt:.5} after",
            generations.len(),
            recent.len(),
            fresh.to_scalar::<f32>()?,
        );
        fs::write(&options.weights, model.shipped(&[])?)?;
    }
    Ok(())
}
