//! Makes the weights of the Neural level. `scripts/train-network` runs both steps.

mod dataset;
mod example;
mod fixture;
mod generate;
mod geometry;
mod held_out;
mod lines;
mod loss;
mod model;
mod muon;
mod symmetry;
mod train;

use clap::Parser;

#[derive(Parser)]
enum Step {
    /// Has the engine solve positions of the classic presets
    Generate(generate::Options),
    /// Trains the network on them
    Train(train::Options),
}

fn main() -> anyhow::Result<()> {
    match Step::parse() {
        Step::Generate(options) => generate::run(&options),
        Step::Train(options) => train::run(&options),
    }
}
