//! `noughts pbrain`: Master as an engine of Gomocup's protocol.

use std::{
    ffi::OsStr,
    io,
    path::Path,
    process::ExitCode,
    time::{Duration, Instant},
};

use noughts_board::{Cell, Game};
use noughts_gomocup::{Brain, Response};
use noughts_search::{Level, Memory, MoveSearch, Player, Progress};

use super::{Result, lines};

const RULES: &str = "15x15k5";

/// Well under a millisecond.
const NODES_BETWEEN_CLOCK_READINGS: u32 = 200;
/// For a search to end, and for its move to reach the manager on a busy machine.
const SPARE_TIME: Duration = Duration::from_millis(20);

/// The program, its weights and a proof: all but Master's table.
const FIXED_BYTES: u64 = 14 << 20;
/// The table has four entries of 12 bytes for each node of the limit, rounded up to a power of two.
const TABLE_BYTES_PER_NODE: u64 = 48;
const LEAST_BYTES: u64 =
    FIXED_BYTES + TABLE_BYTES_PER_NODE * Player::FEWEST_NODES.next_power_of_two();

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

/// A table keeps its size, so it is given up when the limit changes.
fn within_memory(player: Player, bytes: Option<u64>) -> Player {
    let fitting = |bytes: u64| 1 << ((bytes - FIXED_BYTES) / TABLE_BYTES_PER_NODE).ilog2();
    match bytes.map_or(u64::MAX, fitting) {
        nodes if nodes == player.node_limit() => player,
        nodes => player.with_node_limit(nodes).with_memory(Memory::default()),
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_fits_in_what_the_memory_limit_leaves() {
        let master = noughts_games::player(noughts_games::rules(RULES).unwrap(), Level::Master);
        let nodes = |bytes| within_memory(master.clone(), bytes).node_limit();
        assert_eq!(nodes(None), u64::MAX);
        assert_eq!(nodes(Some(LEAST_BYTES)), 4096);
        assert_eq!(nodes(Some(FIXED_BYTES + (3 << 20) - 1)), 32_768);
        assert_eq!(nodes(Some(FIXED_BYTES + (3 << 20))), 65_536);
    }

    #[test]
    fn the_table_is_kept_until_the_limit_changes() {
        let master = noughts_games::player(noughts_games::rules(RULES).unwrap(), Level::Master);
        let mut master = within_memory(master, Some(1 << 30));
        for (bytes, kept) in [(1 << 30, Some("table")), (LEAST_BYTES, None)] {
            master.memory().unwrap().keep("table");
            master = within_memory(master, Some(bytes));
            assert_eq!(master.memory().unwrap().take(), kept);
        }
    }
}
