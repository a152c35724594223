//! Makes Gravity's file: the book, and then a network that learns the values of solved positions.

mod book;
mod example;

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::Result;
use noughts_gravity::parts::{BOOK_TENSOR, Book, FEATURES, Solver, Table, VECTORS};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use safetensors::{Dtype, tensor::TensorView};

use crate::judge::Judge;

const GAMES: usize = 6_000;
/// So many positions are kept out of training, to measure it by.
const HELD_OUT: usize = 20_000;
const STEPS: u32 = 20_000;
const TABLE_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the book and the weights
    file: PathBuf,
    /// Keeps the book that the file has
    #[arg(long)]
    keep_book: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let book = Arc::new(match options.keep_book {
        true => Book::from_safetensors(&fs::read(&options.file)?)?,
        false => book::make(),
    });
    let values = TensorView::new(Dtype::U8, vec![book.bytes().len()], book.bytes())?;
    let others = [(BOOK_TENSOR, values)];
    let mut random = Pcg32::seed_from_u64(options.seed);
    let judge = Judge::new(FEATURES, VECTORS, &mut random)?;
    // The book is the slow part, so it is saved at once.
    fs::write(&options.file, judge.shipped(&others)?)?;

    let mut solver = Solver::new(book.clone(), Table::new(TABLE_BYTES));
    let games = (0..GAMES).flat_map(|_| example::of_a_game(&mut solver, &mut random));
    let examples: Vec<_> = games.collect();
    let (held_out, taught) = examples.split_at(HELD_OUT);
    let learnt = judge.train(taught, STEPS, &mut random)?;
    let fresh: f32 = judge.loss(held_out, &mut random)?.to_scalar()?;
    println!(
        "{} positions, loss {learnt:.5}, and {fresh:.5} on others",
        taught.len()
    );
    Ok(fs::write(&options.file, judge.shipped(&others)?)?)
}
