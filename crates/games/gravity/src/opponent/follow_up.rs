//! Proofs without a search, by a plan of always answering on top of the last move.
//!
//! The side that has just moved is the *follower*. Its answers split each column's empty cells
//! into pairs, of which it gets the upper. A column with an odd number of empty cells has its
//! lowest left over. Those *spare* cells are paired with each other, and the follower gets one
//! of each pair. If the side to move can make no line from the rest in time, it cannot win.
//!
//! The ideas are from Victor Allis's thesis of 1988, where they are called claimeven,
//! baseinverse, aftereven and the odd threat.

use super::{
    bits::{
        ALL, EVEN, ODD, SIDEWAYS, UP, below, column, each, has_line, line_starts, lines_from,
        up_to, without_first,
    },
    board::Board,
};

/// Whether the plan keeps the side to move, who has no win at once, below a score.
#[inline(always)]
pub fn holds_below(board: &Board, target: i32) -> bool {
    if target < 0 {
        return false;
    }
    if board.plies % 2 == 0 {
        let wins = || has_line(board.other | claimed(board, EVEN));
        return stops_every_line(board, EVEN) && (target > 0 || wins());
    }
    // The starter is left with a cell that has no pair. It can follow all the same if it takes
    // the odd rows of a column where it has a threat on one, as the game ends before that fills.
    each(board.other_threats & ODD & !board.moves())
        .any(|threat| stops_every_line(board, EVEN ^ column(threat)))
}

/// The empty cells that the follower is sure of, if `upper` are the upper ones of their pairs.
#[inline(always)]
fn claimed(board: &Board, upper: u64) -> u64 {
    upper & !board.taken() & !board.moves()
}

#[inline(always)]
fn stops_every_line(board: &Board, upper: u64) -> bool {
    let (empty, claimed) = (ALL & !board.taken(), claimed(board, upper));
    let reachable = board.own | empty & !claimed & up_to(board.other_threats & claimed);
    if line_starts(reachable, UP) != 0 {
        return false;
    }
    let mut spare = upper & board.moves();
    for step in SIDEWAYS {
        for start in each(line_starts(reachable, step)) {
            let gaps = lines_from(start, step) & empty;
            if has_line(board.other | claimed & below(gaps)) {
                continue;
            }
            // The line needs both cells of a pair, if two of its spare cells are made one.
            let later = without_first(gaps & spare);
            if later == 0 {
                return false;
            }
            spare ^= gaps & spare ^ without_first(later);
        }
    }
    true
}
