//! Review against an independent solver's positions, and against plain minimax.

use noughts_board::{Cell, Game};
use noughts_learn::coach::Review;
use noughts_search::{Progress, Value};
use serde::Deserialize;

use super::common::{plain::Plain, step, *};

#[derive(Deserialize)]
struct Solved {
    moves: Vec<String>,
    value: String,
    best: Vec<String>,
    distance: Option<u16>,
    #[serde(default)]
    optimal: Vec<String>,
    complete: Option<bool>,
    #[serde(default)]
    losing: Vec<String>,
}

/// Checks every so-manyth position of a file.
fn check(rules: &str, every: usize) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/classic/tests/data");
    let text = std::fs::read_to_string(format!("{folder}/{rules}.jsonl")).unwrap();
    assert!(text.lines().count() > 30);
    for line in text.lines().step_by(every) {
        let solved: Solved = serde_json::from_str(line).unwrap();
        let game = game(&format!("{rules} {}", solved.moves.join(" ")));
        let mut review = Review::of_position(&game, 0);
        let moves = game.legal_moves();
        let is_open = |review: &Review, cell| match found(review, cell) {
            (Some(Value::Win), None) => !review.is_played_out(),
            (value, _) => value.is_none(),
        };
        while moves.iter().any(|cell| is_open(&review, cell)) {
            let _ = step(&mut review, 5000);
        }

        for cell in moves {
            check_cell(&review, &solved, cell);
        }
    }
}

fn check_cell(review: &Review, solved: &Solved, cell: Cell) {
    let (game, (value, length)) = (review.shown(), found(review, cell));
    let listed = |cells: &[String]| cells.contains(&cell.to_string());
    let value = value.unwrap();
    let moves = solved.distance.map(|plies| plies.div_ceil(2) as u8);
    if solved.complete.is_none() {
        assert_eq!(review.worth().unwrap().value.name(), solved.value, "{game}");
        assert_ne!(value, Value::Unknown, "{game}: {cell}");
        let keeps_value = value.name() == solved.value;
        assert_eq!(keeps_value, listed(&solved.best), "{game}: {cell}");
    } else if value != Value::Unknown {
        assert!(!listed(&solved.best) || value.name() == solved.value);
        assert!(!listed(&solved.losing) || value == Value::Loss);
    }
    let must_be_seen = solved.complete.is_none() || solved.distance <= Some(7);
    if moves.is_some() && (must_be_seen || value == Value::Win) {
        let is_fastest = value == Value::Win && length == moves;
        assert_eq!(is_fastest, listed(&solved.optimal), "{game}: {cell}");
    }
}

#[test]
fn solved_classic_positions() {
    for rules in [
        "3x3k3", "4x3k3", "4x4k4", "5x4k4", "5x5k4", "6x5k4", "6x6k4",
    ] {
        check(rules, 1);
    }
}

#[test]
fn solved_small_extended_positions() {
    check("3x3k3e", 1);
    check("4x4k4e", 1);
}

/// Most of these spend their whole budget, so only a sample is quick enough.
#[test]
fn solved_large_extended_positions() {
    for rules in ["5x5k4e", "5x5k4e5", "6x6k4e", "6x6k4e6"] {
        check(rules, 8);
    }
}

/// The value and the winner's moves that minimax gives a move.
fn solve(game: &Game, cell: Cell, horizon: u16) -> (Value, Option<u8>) {
    let plies = Plain::new(game).distance(cell, horizon);
    let value = plies.map_or(Value::Draw, |n| {
        [Value::Loss, Value::Win][usize::from(n % 2)]
    });
    (value, plies.map(|plies| plies.div_ceil(2) as u8))
}

#[test]
fn the_graph_and_every_cell_agree_with_minimax() {
    for (rules, games, horizon) in [("3x3k3", 12, 9), ("4x3k3", 3, 12), ("3x3k3e4", 2, 12)] {
        for seed in 0..games {
            let game = random_game(rules, 12, seed % 4 < 2, seed);
            let mut review = reviewed(game.clone());
            // Read before any earlier position is shown, so that the graph's own work is checked.
            let graph = values(&review, game.first());
            assert_eq!(graph.len(), game.moves().len() + 1);
            for (ply, &plotted) in graph.iter().enumerate() {
                review.go_to(ply);
                while step(&mut review, 50) == Progress::Working {}
                let shown = review.shown();
                let mut values = Vec::new();
                for cell in shown.legal_moves() {
                    let (value, moves) = solve(shown, cell, horizon);
                    assert_eq!(found(&review, cell), (Some(value), moves), "{shown}");
                    values.push(value);
                }
                let mut best_first = [Value::Win, Value::Draw, Value::Loss].into_iter();
                let best = best_first.find(|value| values.contains(value)).unwrap();
                assert_eq!(plotted, [best, best.opposite()][ply % 2], "{shown}");
            }
        }
    }
}
