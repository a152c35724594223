use std::{
    collections::BTreeMap,
    process::ExitCode,
    time::{Duration, Instant},
};

use noughts_board::Game;
use noughts_search::{Inquiry, Progress, Value};

use super::{Result, positions::Positions};

const NODES_BETWEEN_CLOCK_READINGS: u32 = 10_000;

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Arguments {
    /// The time for each position; what is not proven by then is "unknown"
    #[arg(long, value_name = "S", default_value = "5", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    #[command(flatten)]
    positions: Positions,
}

#[derive(serde::Serialize)]
struct Solution {
    rules: String,
    value: &'static str,
    best: Vec<String>,
    values: BTreeMap<String, &'static str>,
}

pub fn run(Arguments { seconds, positions }: Arguments) -> Result<ExitCode> {
    positions.answer_in_json(|game| solve(game, seconds))
}

fn solve(game: &Game, allowed: Duration) -> Solution {
    let started = Instant::now();
    let mut inquiry = Inquiry::new(game, &*noughts_games::opponent(game.rules()));
    while matches!(
        inquiry.step(NODES_BETWEEN_CLOCK_READINGS),
        Progress::Working
    ) && !inquiry.values_known()
        && started.elapsed() < allowed
    {}

    let value = inquiry.value();
    let best = inquiry
        .moves()
        .filter(|each| each.value == value && value != Value::Unknown);
    Solution {
        rules: game.rules().to_string(),
        value: value.name(),
        best: best.map(|each| each.cell.to_string()).collect(),
        values: inquiry
            .moves()
            .map(|each| (each.cell.to_string(), each.value.name()))
            .collect(),
    }
}
