//! How the levels play.

use std::collections::HashSet;

use noughts_board::{Game, Mark, Outcome};
use noughts_gomoku::{RULES, WEIGHTS};
use noughts_search::{BadWeights, Level, MoveSearch, Player, Progress};

use super::common::{OPPONENT, after, choose, openings, scrappy_positions};

#[test]
fn each_rung_outscores_the_one_below() {
    // With so few nodes, Master is only Expert without its whim.
    for pair in Level::LADDER[..6].windows(2) {
        let half_points = |(mut game, seed): (Game, u64)| {
            let better = Mark::BOTH[seed as usize % 2];
            while let Some(cell) = choose(
                &game,
                pair[usize::from(game.position().turn() == better)],
                seed,
            ) {
                game = after(&game, cell);
            }
            match game.outcome() {
                Some(Outcome::Win(side)) => 2 * u64::from(side == better),
                _ => 1,
            }
        };
        assert!(
            openings().zip(0..24).map(half_points).sum::<u64>() > 24,
            "{pair:?}"
        );
    }
}

#[test]
fn novice_stays_within_two_cells_of_a_mark() {
    for game in scrappy_positions(3).filter(|it| !it.moves().is_empty()) {
        let cell = choose(&game, Level::Novice, 1).unwrap();
        let apart = |it: &noughts_board::Cell| {
            it.column()
                .abs_diff(cell.column())
                .max(it.row().abs_diff(cell.row()))
        };
        assert!(
            game.moves().iter().map(apart).min() <= Some(2),
            "{game} {cell}"
        );
    }
}

#[test]
fn master_does_not_repeat_an_opening() {
    for first in Mark::BOTH {
        // Its opponent has one seed, as a player who repeats a game has.
        let opening = |seed| {
            let play = |game: Game, _| {
                let seed = if game.position().turn() == Mark::X {
                    seed
                } else {
                    0
                };
                after(&game, choose(&game, Level::Master, seed).unwrap())
            };
            (0..8).fold(Game::new(RULES, first), play).to_string()
        };
        let openings: HashSet<_> = (0..20).map(opening).collect();
        assert!(openings.len() >= 10, "{openings:?}");
    }
}

#[test]
fn a_search_that_is_hurried_ends_at_its_next_step() {
    let game = openings().next().unwrap();
    let mut search =
        MoveSearch::new(&game, Player::new(Level::Master, OPPONENT.clone()), 0).unwrap();
    assert_eq!(search.step(1000), Progress::Working);
    search.hurry();
    assert!(matches!(search.step(1), Progress::Done(cell) if game.legal_moves().contains(cell)));
}

#[test]
fn other_bytes_are_not_taken_for_weights() {
    let fault = |bytes| noughts_gomoku::opponent(bytes).err();
    assert_eq!(
        fault(&WEIGHTS[..WEIGHTS.len() - 1]),
        Some(BadWeights::NotSafetensors)
    );
    let other = include_bytes!("../../ultimate/assets/ultimate.safetensors");
    assert_eq!(fault(other), Some(BadWeights::Tensor("features")));
}
