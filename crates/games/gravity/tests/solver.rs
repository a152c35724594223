use std::{collections::HashMap, sync::Arc};

use noughts_board::{Outcome, Position};
use noughts_gravity::parts::{Board, Solver, Table};
use noughts_search::{Goal, Level};
use serde::Deserialize;

use super::common::{cells, choose, inquire, moves_worth, quiet_games, read};

/// By trying everything. A win scores one more than the cells that it leaves empty.
fn plain_score(position: &Position, known: &mut HashMap<Position, i32>) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(_) => return -1 - position.empty_cells().len() as i32,
        None if !position.winning_moves().is_empty() => return position.empty_cells().len() as i32,
        None if let Some(&score) = known.get(position) => return score,
        None => {}
    }
    let scores = position.legal_moves().iter();
    let best = (scores.map(|cell| -plain_score(&position.after(cell).unwrap(), known))).max();
    known.insert(position.clone(), best.unwrap());
    best.unwrap()
}

#[test]
fn every_score_is_what_trying_everything_gives() {
    // One table for all, and a small one, so that entries are shared and replaced.
    let mut solver = Solver::new(Arc::default(), Table::new(1 << 12));
    for game in (27..42).flat_map(|plies| quiet_games(plies).take(30)) {
        let score = plain_score(game.position(), &mut HashMap::new());
        for target in [0, 1, score, score + 1, -1, 2] {
            solver.ask(&Board::new(game.position()), target);
            assert_eq!(
                solver.run(u64::MAX),
                Some(score >= target),
                "{game}: {target}"
            );
        }
    }
}

#[test]
fn the_solved_positions_get_the_same_best_moves_and_master_plays_one() {
    #[derive(Deserialize)]
    struct Solved {
        moves: Vec<String>,
        value: String,
        best: Vec<String>,
    }
    for (line, seed) in include_str!("data/positions.jsonl").lines().zip(0..) {
        let solved: Solved = serde_json::from_str(line).unwrap();
        let game = read(&solved.moves.join(" ")).unwrap();
        let (inquiry, best) = (inquire(&game, Goal::Values), cells(&solved.best.join(" ")));
        assert_eq!(inquiry.value().name(), solved.value, "{game}");
        assert_eq!(moves_worth(&inquiry, inquiry.value()), best, "{game}");
        let level = [Level::Master, Level::Minimax][seed as usize % 2];
        assert!(
            best.contains(choose(&game, level, seed)),
            "{level} in {game}"
        );
    }
}
