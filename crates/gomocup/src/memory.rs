//! Keeping Master within the memory that a manager allows.

use noughts_search::{Memory, Player};

/// The program, its weights and a proof: all but Master's table.
const FIXED_BYTES: u64 = 14 << 20;
/// The table has four entries of 12 bytes for each node of the limit, rounded up to a power of two.
const TABLE_BYTES_PER_NODE: u64 = 48;
pub const LEAST_BYTES: u64 =
    FIXED_BYTES + TABLE_BYTES_PER_NODE * Player::FEWEST_NODES.next_power_of_two();

/// A table keeps its size, so it is given up when the limit changes.
pub fn within_memory(player: Player, bytes: Option<u64>) -> Player {
    let fitting = |bytes: u64| 1 << ((bytes - FIXED_BYTES) / TABLE_BYTES_PER_NODE).ilog2();
    match bytes.map_or(u64::MAX, fitting) {
        nodes if nodes == player.node_limit() => player,
        nodes => player.with_node_limit(nodes).with_memory(Memory::default()),
    }
}

#[cfg(test)]
mod tests {
    use noughts_search::Level;

    use super::*;

    const RULES: &str = "15x15k5";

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
