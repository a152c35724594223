//! Benchmarks and long checks of the opponents. Each prints Markdown, and a check
//! that fails exits with status 1. Build with `--release`.

mod alpha_beta;

mod bench;
mod coach;
mod geometry;
mod gravity;
mod judging;
mod latency;
mod network;
mod play;
mod puzzles;
mod retrograde;
mod rule_sets;
mod solved;
mod starters;
mod sweep;
mod timings;

use clap::Parser;

#[derive(Parser)]
enum Tool {
    /// Times the engine and plain alpha-beta on the solved positions
    Bench(bench::Options),
    /// Times hints and reviews of whole games
    Coach(coach::Options),
    /// Times Gravity's solver with no book, beside any other solvers
    Gravity(gravity::Options),
    /// Times the ruling on every first move of a file's puzzles, and the search for their answers
    Judging(judging::Options),
    /// Times Master's moves in whole games
    Latency(latency::Options),
    /// Measures Neural on the solved positions
    Network(network::Options),
    /// Generates a game's puzzle file, on standard output
    Puzzles(puzzles::Options),
    /// Solves small extended games backwards, and checks the engine against the result
    Retrograde(retrograde::Options),
    /// Checks `starter_wins` against the search, on every rule set
    Starters(starters::Options),
    /// Checks that Master proves every opening position within its budget
    Sweep(sweep::Options),
}

fn main() -> anyhow::Result<()> {
    match Tool::parse() {
        Tool::Bench(options) => bench::run(&options),
        Tool::Coach(options) => coach::run(&options),
        Tool::Gravity(options) => gravity::run(&options),
        Tool::Judging(options) => judging::run(&options),
        Tool::Latency(options) => latency::run(&options),
        Tool::Network(options) => network::run(&options),
        Tool::Puzzles(options) => puzzles::run(&options),
        Tool::Retrograde(options) => retrograde::run(&options),
        Tool::Starters(options) => starters::run(&options),
        Tool::Sweep(options) => sweep::run(&options),
    }
}
