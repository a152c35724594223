//! Teaches Five in a row from nothing: it plays itself, learns from the games, and repeats.

mod example;
mod policy;
mod self_play;

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::Result;
use noughts_gomoku::parts::{Engine, FEATURES, POLICY_TENSOR, POLICY_WEIGHTS, VECTORS, WINNING};
use policy::Policy;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use safetensors::{Dtype, tensor::TensorView};
use self_play::Record;

use crate::judge::Judge;

/// Each generation's games, the nodes for each of their moves, and the steps of training after them.
const GENERATIONS: [(usize, u64, u32); 6] = [
    (1_000, 400, 400),
    (2_000, 500, 800),
    (3_000, 800, 1_500),
    (5_000, 1_000, 2_500),
    (9_000, 1_500, 5_000),
    (20_000, 2_000, 20_000),
];
/// The games of so many generations are learnt from.
const WINDOW: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights, after every generation
    weights: PathBuf,
    /// A folder to keep each generation's games in. Those that are there already are not played again
    games: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut random = Pcg32::seed_from_u64(options.seed);
    let (judge, mut policy) = (
        Judge::new(FEATURES, VECTORS, &mut random)?.with_parts(example::parts())?,
        Policy::new(),
    );
    let shipped = |policy: &Policy| {
        let bytes = policy.bytes();
        judge.shipped(&[(
            POLICY_TENSOR,
            TensorView::new(Dtype::I8, vec![POLICY_WEIGHTS], &bytes)?,
        )])
    };
    fs::create_dir_all(&options.games)?;
    let mut generations: Vec<Vec<Record>> = Vec::new();
    for ((games, nodes, steps), number) in GENERATIONS.into_iter().zip(1..) {
        let engine = Arc::new(Engine::new(&shipped(&policy)?)?);
        let file = options.games.join(format!("{number}.json"));
        if !file.exists() {
            let mut random = Pcg32::new(options.seed, number);
            let records = (0..games).map(|_| self_play::play(&engine, nodes, &mut random));
            fs::write(&file, serde_json::to_vec(&Vec::from_iter(records))?)?;
        }
        generations.push(serde_json::from_slice(&fs::read(&file)?)?);

        let window = &generations[generations.len().saturating_sub(WINDOW)..];
        let mut recent = Vec::from_iter(window.iter().flatten());
        let examples = Vec::from_iter(recent.iter().flat_map(|it| example::of_a_game(&engine, it)));
        let examples = Vec::from_iter(&examples);
        let fresh: f32 = judge
            .loss(&examples[examples.len() - 4000..], &mut random)?
            .to_scalar()?;
        let learnt = judge.train(&examples, steps, &mut random)?;

        recent.shuffle(&mut random);
        policy.loosen();
        let (mut surprise, mut moves) = (0.0, 0.0);
        for record in recent {
            example::replay(&engine, record, |_, board, turn| {
                // In a lost position no move is better than another.
                if turn.score > -WINNING {
                    surprise += f64::from(policy.learn(board, turn.best));
                    moves += 1.0;
                }
            });
        }
        println!(
            "generation {number}: {} positions, loss {fresh:.5} before and {learnt:.5} after, policy {:.3}",
            examples.len(),
            surprise / moves,
        );
        fs::write(&options.weights, shipped(&policy)?)?;
    }
    Ok(())
}
