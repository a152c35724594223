//! `noughts pbrain`: Master as an engine of Gomocup's protocol.

use std::{
    ffi::OsStr,
    io,
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use noughts_board::{Cell, Game};
use noughts_gomocup::{Brain, LEAST_BYTES, Response, within_memory};
use noughts_search::{Level, Memory, MoveSearch, Player, Progress};

use super::{Result, lines};

const RULES: &str = "15x15k5";

/// Well under a millisecond.
const NODES_BETWEEN_CLOCK_READINGS: u32 = 200;
/// For a search to end, and for its move to reach the manager on a busy machine.
const SPARE_TIME: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
#[group(id = "pbrain")]
pub struct Arguments {
    /// Makes the choices among equal moves repeatable, where time does not cut a search short
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Managers know an engine by its file's name, and give it no arguments.
pub fn is_engine_name(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default();
    (name.to_string_lossy().to_ascii_lowercase()).starts_with("pbrain-")
}

pub fn run(Arguments { seed }: Arguments) -> Result<ExitCode> {
    let rules = noughts_games::rules(RULES)?;
    let mut brain = Brain::new(rules, LEAST_BYTES);
    let mut master = noughts_games::player(rules, Level::Master).with_memory(Memory::default());
    for line in lines::decoded(io::stdin()) {
        let began = Instant::now();
        let reply = match brain.hear(&line?.text) {
            Response::Nothing => continue,
            Response::End => break,
            Response::Say(reply) => reply,
            Response::Think(game) => {
                master = within_memory(master, brain.limits().memory_bytes);
                let seed = seed.unwrap_or_else(rand::random);
                let cell = think(&game, master.clone(), seed, brain.limits().time());
                brain.play(cell, began.elapsed())
            }
        };
        if !lines::print(&reply)? {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn think(game: &Game, player: Player, seed: u64, time: Option<Duration>) -> Cell {
    let began = Instant::now();
    let allowed = time.map(|time| (time - time / 5).saturating_sub(SPARE_TIME));
    let mut search = MoveSearch::new(game, player, seed).expect("the game is unfinished");
    loop {
        if allowed.is_some_and(|allowed| began.elapsed() >= allowed) {
            search.hurry();
        }
        if let Progress::Done(cell) = search.step(NODES_BETWEEN_CLOCK_READINGS) {
            return cell;
        }
    }
}
