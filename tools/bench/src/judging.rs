use std::{num::NonZeroUsize, path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use noughts_learn::puzzles::{Answer, Attempt, Date, PuzzleFile, State};
use noughts_search::Progress;

use crate::{play::SLICE, timings::milliseconds};

#[derive(clap::Args)]
pub struct Options {
    #[arg(default_value = "crates/games/classic/assets/classic-puzzles.txt")]
    file: PathBuf,
    /// Take every so-manyth puzzle
    #[arg(long, default_value = "5")]
    every: NonZeroUsize,
}

pub fn run(options: &Options) -> Result<()> {
    let text = std::fs::read_to_string(&options.file)
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let file: PuzzleFile = text.parse()?;
    let days = (0..PuzzleFile::DAILIES as i32).map(|day| Date::FIRST_DAILY.add_days(day));
    let dailies = days.map_while(|date| file.daily(date).ok());
    let (mut right, mut wrong, mut answers) = (Vec::new(), Vec::new(), Vec::new());
    for puzzle in dailies
        .chain(file.rush_pool()?.concat())
        .step_by(options.every.get())
    {
        let opponent = noughts_games::opponent(puzzle.game().rules());
        for cell in puzzle.game().legal_moves() {
            let mut attempt = Attempt::new(puzzle.clone());
            attempt.play(cell)?;
            let cost = time(|| attempt.step(SLICE, &*opponent));
            match attempt.state() {
                State::Wrong(_) => wrong.push(cost),
                _ => right.push(cost),
            }
        }
        let mut answer = Answer::new(puzzle);
        answers.push(time(|| answer.step(SLICE, &*opponent)));
    }
    println!("| Moves | Count | Median ms | 99% ms | Worst ms | Most slices |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, mut costs) in [("Right", right), ("Wrong", wrong), ("Answer", answers)] {
        costs.sort();
        let last = costs.len().checked_sub(1).context("a puzzle is missing")?;
        let [median, slow, worst] = [50, 99, 100].map(|n| milliseconds(costs[last * n / 100].0));
        let slices = costs.iter().map(|cost| cost.1).max().unwrap_or(0);
        let count = costs.len();
        println!("| {name} | {count} | {median:.1} | {slow:.1} | {worst:.1} | {slices} |");
    }
    Ok(())
}

/// How long it takes, and how many slices.
fn time(mut step: impl FnMut() -> Progress<State>) -> (std::time::Duration, usize) {
    let (began, mut slices) = (Instant::now(), 1);
    while step() == Progress::Working {
        slices += 1;
    }
    (began.elapsed(), slices)
}
