//! Tunes the search by matches (SPSA). All its numbers are nudged at random, one way for one player
//! and the other way for the other. They play an opening from both sides, and the numbers move
//! towards the winner's.

use std::sync::Arc;

use noughts_ultimate::training::{Board, Network, Pruning, Search, plain};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::self_play::{best_move, random_move, start};

/// At first, a won game moves each number by this share of its nudge.
const RATE: f32 = 0.035;
/// Enough that few pairs of games are both drawn.
const OPENING_PLIES: usize = 4;

/// Each number, and how far it is nudged.
pub fn numbers(pruning: &mut Pruning) -> [(&mut i32, f32); 17] {
    [
        (&mut pruning.step, 16.0),
        (&mut pruning.unrest, 14.0),
        (&mut pruning.alone, 16.0),
        (&mut pruning.freeing, 40.0),
        (&mut pruning.below, 50.0),
        (&mut pruning.behind, 24.0),
        (&mut pruning.doubling, 18.0),
        (&mut pruning.growth, 55.0),
        (&mut pruning.care, 14.0),
        (&mut pruning.unseen, 45.0),
        (&mut pruning.doubt, 20.0),
        (&mut pruning.eager, 30.0),
        (&mut pruning.general, 50.0),
        (&mut pruning.particular, 50.0),
        (&mut pruning.faith, 20.0),
        (&mut pruning.haste, 28.0),
        (&mut pruning.window, 25.0),
    ]
}

/// 1 if the first player, who moves first, wins; −1 if it loses.
fn game(mut board: Board, mut players: [Search; 2], nodes: u64) -> i32 {
    let mut turn = 0;
    loop {
        let (score, played) = match plain(&board.frame) {
            Some(score) => (score, None),
            None => {
                let best = best_move(&mut players[turn], board, nodes);
                (best.score, Some(best.played).filter(|_| !best.is_proven()))
            }
        };
        let Some(played) = played else {
            return score.signum() * [1, -1][turn];
        };
        (board, turn) = (board.after(played), 1 - turn);
    }
}

/// The first player's wins less its losses, in a random opening played from both sides.
pub fn pair(players: [(&Arc<Network>, Pruning); 2], nodes: u64, random: &mut Pcg32) -> i32 {
    let opening = (0..OPENING_PLIES).fold(start(), |it, _| it.after(random_move(&it, random)));
    let search = |player: usize| {
        let mut search = Search::new(players[player].0.clone(), nodes);
        search.pruning = players[player].1;
        search
    };
    game(opening, [0, 1].map(search), nodes) - game(opening, [1, 0].map(search), nodes)
}

pub fn tune(
    network: &Arc<Network>,
    mut from: Pruning,
    pairs: u32,
    nodes: u64,
    random: &mut Pcg32,
) -> Pruning {
    let nudges = numbers(&mut from).map(|(_, nudge)| nudge);
    let mut values = numbers(&mut from).map(|(value, _)| *value as f32);
    let moved = |values: &[f32], signs: &[f32], times: f32| {
        let mut pruning = from;
        for (at, (number, nudge)) in numbers(&mut pruning).into_iter().enumerate() {
            *number = (values[at] + times * signs[at] * nudge).round() as i32;
        }
        pruning
    };
    for left in (1..=pairs).rev() {
        let signs = nudges.map(|_| if random.random() { 1.0 } else { -1.0 });
        let players = [1.0, -1.0].map(|times| (network, moved(&values, &signs, times)));
        let lead = pair(players, nodes, random) as f32;
        let rate = RATE * (0.25 + 0.75 * left as f32 / pairs as f32);
        for (at, value) in values.iter_mut().enumerate() {
            *value += rate * lead * signs[at] * nudges[at];
        }
    }
    moved(&values, &nudges, 0.0)
}
