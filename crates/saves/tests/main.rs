mod fixtures;
mod learning;
mod progress;
mod puzzles;
mod sequels;
mod statistics;
mod vetting;

use noughts_board::Mark;
use noughts_play::{Aids, address::PlayAddress};
use noughts_saves::{GameRecord, ImportError, Records, StoredGame};

const WIN: &str = "moves=a1,a2,b1,b2,c1";
const LOSS: &str = "moves=a1,a2,b1,b2,c3,c2";
const DRAW: &str = "moves=a1,b1,c1,b2,a2,c2,b3,a3,c3";

/// The record of the finished game at `/play?QUERY`.
fn game(query: &str, at: u64, aids: Aids) -> GameRecord {
    named_game("a", query, at, aids)
}

fn named_game(id: &str, query: &str, at: u64, aids: Aids) -> GameRecord {
    let address = PlayAddress::parse(query, Mark::X).unwrap();
    let stored = StoredGame::new(id.to_owned(), at, &address, aids);
    stored.unwrap().check().unwrap()
}

/// Imports a file on a day after every fixture was made.
fn import(text: &str) -> Result<Records, ImportError> {
    Records::import(text, 1_800_000_000_000)
}
