use std::sync::Arc;

use noughts_board::{Cell, Game, Mark, Position};
use noughts_gomoku::{
    RULES, WEIGHTS,
    parts::{Board, Engine, Glance, Pace, Proof, cell, finish, point},
};
use noughts_search::{Goal, Inquiry, Progress, UNLIMITED, Value};
use serde::Deserialize;

use super::common::{OPPONENT, after, openings, scrappy_positions};

/// About a third of a second's worth.
const NODES: u64 = 300_000;

fn wins() -> impl Iterator<Item = Game> {
    #[derive(Deserialize)]
    struct Win {
        moves: Vec<String>,
    }
    include_str!("data/wins.jsonl").lines().map(|line| {
        let Win { moves } = serde_json::from_str(line).unwrap();
        Game::from_moves(RULES, Mark::X, &moves.join(" ")).unwrap()
    })
}

fn value(game: &Game, nodes: u64) -> Value {
    let mut inquiry = Inquiry::new(game, &**OPPONENT);
    inquiry.pursue(Goal::Value, nodes);
    while inquiry.step(u32::MAX) == Progress::Working {}
    inquiry.value()
}

#[test]
fn nine_in_ten_of_the_known_wins_are_proven_and_no_even_opening_is() {
    let values = Vec::from_iter(wins().map(|game| value(&game, NODES)));
    assert!(values.iter().filter(|&&it| it == Value::Win).count() >= 99);
    assert!(!values.contains(&Value::Loss) && !values.contains(&Value::Draw));
    for game in openings().take(10) {
        assert_eq!(value(&game, NODES / 10), Value::Unknown, "{game}");
    }
}

/// Whether the side to move wins within so many moves, by the rules alone. It tries only moves
/// that leave a five or a fork to come, but every reply to them.
fn wins_within(position: &Position, moves: u8) -> bool {
    let wins_after = |played: Cell| {
        let next = position.after(played).unwrap();
        let mut replies = (next.threats().cells.iter()).chain(next.legal_moves());
        next.winning_moves().is_empty()
            && replies.all(|it| wins_within(&next.after(it).unwrap(), moves - 1))
    };
    match moves {
        _ if !position.winning_moves().is_empty() => true,
        1 => false,
        2 => !position.forks().is_empty(),
        _ => position.legal_moves().iter().any(wins_after),
    }
}

#[test]
fn short_wins_and_the_defences_to_them_are_what_trying_everything_gives() {
    let engine = Arc::new(Engine::new(WEIGHTS).unwrap());
    let mut seen = [0; 3];
    for game in scrappy_positions(9).step_by(5) {
        let board = Board::new(&engine, &game);
        if let (Glance::Open, Some(defences)) = (board.glance(), board.defences()) {
            let left_out = (board.empty - defences).iter().filter_map(cell).step_by(23);
            for other in left_out.map(|it| after(&game, it)) {
                assert!(wins_within(other.position(), 3), "{other}");
                seen[2] += 1;
            }
        }
        let mut proof = Proof::new(board, Pace::new(u64::MAX));
        for moves in 1..=3 {
            let wins = finish(proof.settle(true, moves)).unwrap().is_some();
            assert_eq!(
                wins,
                wins_within(game.position(), moves),
                "{game} in {moves}"
            );
            seen[usize::from(wins)] += 1;
        }
    }
    assert!(seen.iter().all(|&it| it > 20), "{seen:?}");
}

#[test]
fn a_proven_win_holds_against_every_reply() {
    let engine = Arc::new(Engine::new(WEIGHTS).unwrap());
    for game in wins().step_by(10) {
        let mut proof = Proof::new(Board::new(&engine, &game), Pace::new(u64::MAX));
        let moves = finish(proof.settle(true, UNLIMITED)).unwrap().unwrap();
        let next = after(&game, cell(proof.winning_move()).unwrap());
        proof.board.play(proof.winning_move());
        for reply in next.legal_moves() {
            proof.board.play(point(reply));
            assert!(
                finish(proof.settle(true, moves - 1)).unwrap().is_some(),
                "{next} {reply}"
            );
            proof.board.undo();
        }
    }
}
