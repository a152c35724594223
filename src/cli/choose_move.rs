use std::process::ExitCode;

use noughts_engine::{Level, MoveSearch, Temperature};

use super::{Result, positions::Positions};
use crate::server::networks;

/// Far from any small number, so that nearby seeds share none of their later ones.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(clap::Args)]
#[group(id = "move")]
pub struct Arguments {
    /// novice (easy), beginner, intermediate, proficient, advanced, expert, master (unbeatable), smart, minimax, creative or neural
    #[arg(long, value_name = "NAME", default_value = "master")]
    level: Level,
    /// Makes the choices among equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How freely creative (1.5 unless given) and neural (0) play, from 0 to 2
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    temperature: Option<Temperature>,
    #[command(flatten)]
    positions: Positions,
}

pub fn run(
    Arguments {
        level,
        seed,
        temperature,
        positions,
    }: Arguments,
) -> Result<ExitCode> {
    let temperature = temperature.or(level.default_temperature());
    let player = networks::player(level).with_temperature(temperature.unwrap_or_default());
    let mut seed = seed.unwrap_or_else(rand::random);
    positions.answer(
        |game| {
            let search =
                MoveSearch::new(game, player.clone(), seed).ok_or("the game is already over")?;
            seed = seed.wrapping_add(SEED_STEP);
            Ok(search.finish().to_string())
        },
        |cause| format!("error: {cause}"),
    )
}
