use std::process::ExitCode;

use noughts_engine::{Level, MoveSearch};

use super::{Result, positions::Positions};

/// Far from any small number, so that nearby seeds share none of their later ones.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(clap::Args)]
#[group(id = "move")]
pub struct Arguments {
    /// novice (easy), beginner, intermediate, proficient, advanced, expert, master (unbeatable), smart or minimax
    #[arg(long, value_name = "NAME", default_value = "master")]
    level: Level,
    /// Makes the choices among equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    positions: Positions,
}

pub fn run(
    Arguments {
        level,
        seed,
        positions,
    }: Arguments,
) -> Result<ExitCode> {
    let mut seed = seed.unwrap_or_else(rand::random);
    positions.answer(
        |game| {
            let search = MoveSearch::new(game, level, seed).ok_or("the game is already over")?;
            seed = seed.wrapping_add(SEED_STEP);
            Ok(search.finish().to_string())
        },
        |cause| format!("error: {cause}"),
    )
}
