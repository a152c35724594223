//! Makes the networks' weights and Gravity's book, for `scripts/train-*`.

mod dataset;
mod example;
mod fixture;
mod generate;
mod geometry;
mod gomoku;
mod gravity;
mod held_out;
mod judge;
mod lines;
mod loss;
mod model;
mod muon;
mod symmetry;
mod train;
mod ultimate;

use clap::Parser;

#[derive(Parser)]
enum Step {
    /// Has the engine solve positions of the classic presets
    Generate(generate::Options),
    /// Trains Neural's network on them
    Train(train::Options),
    /// Trains Ultimate's network by self-play, and tunes its search by matches
    Ultimate(ultimate::Options),
    /// Makes Gravity's book, and trains its network on solved positions
    Gravity(gravity::Options),
    /// Trains Five in a row's network and policy by self-play
    Gomoku(gomoku::Options),
}

fn main() -> anyhow::Result<()> {
    match Step::parse() {
        Step::Generate(options) => generate::run(&options),
        Step::Train(options) => train::run(&options),
        Step::Ultimate(options) => ultimate::run(&options),
        Step::Gravity(options) => gravity::run(&options),
        Step::Gomoku(options) => gomoku::run(&options),
    }
}
