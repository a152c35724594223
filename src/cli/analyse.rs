use std::{
    num::NonZeroUsize,
    process::ExitCode,
    time::{Duration, Instant},
};

use noughts_board::{Cell, Game};
use noughts_learn::coach::{Line, Review};
use noughts_search::Progress;

use super::{Result, positions::Positions};

const NODES_BETWEEN_CLOCK_READINGS: u32 = 2000;

#[derive(clap::Args)]
#[group(id = "analyse")]
pub struct Arguments {
    /// How many lines to give, each with another first move
    #[arg(
        long,
        value_name = "N",
        default_value = "3",
        allow_negative_numbers = true
    )]
    lines: NonZeroUsize,
    /// The time for each position; it answers sooner if nothing more can be learnt
    #[arg(long, value_name = "S", default_value = "1", value_parser = super::duration, allow_negative_numbers = true)]
    seconds: Duration,
    #[command(flatten)]
    positions: Positions,
}

#[derive(serde::Serialize)]
struct Analysis {
    rules: String,
    lines: Vec<WrittenLine>,
}

#[derive(serde::Serialize)]
struct WrittenLine {
    moves: Vec<String>,
    value: &'static str,
    share: f64,
    depth: u8,
}

pub fn run(
    Arguments {
        lines,
        seconds,
        positions,
    }: Arguments,
) -> Result<ExitCode> {
    positions.answer_in_json(|game| analyse(game, lines.get(), seconds))
}

fn analyse(game: &Game, lines: usize, allowed: Duration) -> Analysis {
    let (started, opponent) = (Instant::now(), noughts_games::opponent(game.rules()));
    let mut review = Review::of_position(game, lines);
    // However short the time, there are lines to give.
    while review.step(&*opponent, NODES_BETWEEN_CLOCK_READINGS) == Progress::Working
        && (started.elapsed() < allowed || !review.has_lines())
    {}

    let write = |line: &Line| WrittenLine {
        moves: line.moves.iter().map(Cell::to_string).collect(),
        value: line.worth.value.name(),
        share: f64::from(line.worth.share) / 100.0,
        depth: line.depth,
    };
    Analysis {
        rules: game.rules().to_string(),
        lines: review.lines().iter().take(lines).map(write).collect(),
    }
}
