//! The games that the API plays.

use std::collections::HashSet;

use noughts_board::{Cell, Game, Mark, Outcome};
use serde_json::{Value, json};

use super::common::{play, router};

/// Plays the record's moves by the rules, and checks all else in it against them.
fn replay(rules: &str, record: &Value) -> Game {
    let moves: Vec<u8> = serde_json::from_value(record["moves"].clone()).unwrap();
    let x_started = record["history"][1][usize::from(moves[0])] == 1;
    let first = if x_started { Mark::X } else { Mark::O };
    let mut game = Game::new(noughts_games::rules(rules).unwrap(), first);
    let (columns, rows) = (game.rules().columns(), game.rules().rows());
    let cell = |index: u8| Cell::new(index % columns, index / columns).unwrap();
    let board = |game: &Game| -> Vec<i8> {
        let has = |mark, index| i8::from(game.position().marks(mark).contains(cell(index)));
        let number = |index| has(Mark::X, index) - has(Mark::O, index);
        (0..columns * rows).map(number).collect()
    };
    let mut history = vec![board(&game)];
    for &index in &moves {
        assert_eq!(game.outcome_between_computers(), None, "{game}");
        game.play(cell(index)).unwrap();
        history.push(board(&game));
    }
    let winner = match game.outcome_between_computers().unwrap() {
        Outcome::Win(Mark::X) => "X",
        Outcome::Win(Mark::O) => "O",
        Outcome::Draw => "Draw",
    };
    let expected = json!({
        "finalBoard": board(&game), "moves": moves, "winner": winner,
        "moveCount": moves.len(), "historyCount": moves.len() + 1, "history": history,
    });
    assert_eq!(record, &expected);
    game
}

#[tokio::test]
async fn every_history_replays_legally_and_a_seed_repeats_it() {
    let router = router();
    for (rules, seeds) in [
        ("3x3k3", 100),
        ("4x4k4", 10),
        ("3x5k3", 10),
        ("3x3k3e", 10),
        ("6x6k4", 2),
    ] {
        for mode in 0..5 {
            for seed in 0..seeds {
                let query = format!("rules={rules}&aiMode={mode}&seed={seed}");
                let record = play(&router, &query).await;
                replay(rules, &record);
                assert_eq!(play(&router, &query).await, record, "{query}");
            }
        }
    }
}

#[tokio::test]
async fn modes_0_and_2_always_draw_on_3x3_in_varied_games() {
    let router = router();
    for mode in [0, 2] {
        let mut games = HashSet::new();
        for seed in 0..300 {
            let record = play(&router, &format!("aiMode={mode}&seed={seed}")).await;
            assert_eq!(record["winner"], "Draw");
            games.insert(record["moves"].to_string());
        }
        assert!(games.len() > 10);
    }
}

#[tokio::test]
async fn either_mark_may_start_unless_one_is_named() {
    let router = router();
    for (first, expected) in [("", &Mark::BOTH[..]), ("X", &[Mark::X]), ("o", &[Mark::O])] {
        let mut starters = HashSet::new();
        for seed in 0..20 {
            let record = play(&router, &format!("first={first}&seed={seed}")).await;
            starters.insert(replay("3x3k3", &record).first());
        }
        assert_eq!(starters, expected.iter().copied().collect());
    }
}

#[tokio::test]
async fn each_side_can_have_its_own_level() {
    let router = router();
    for (levels, winner) in [("x=unbeatable", "X"), ("o=master", "O")] {
        for seed in 0..5 {
            let query = format!("aiMode=3&rules=5x5&{levels}&seed={seed}");
            assert_eq!(play(&router, &query).await["winner"], winner);
        }
    }
}

#[tokio::test]
async fn extended_games_end_by_repetition_or_at_200_plies() {
    let router = router();
    let long = replay(
        "8x8k8e",
        &play(&router, "rules=8x8k8e&aiMode=3&seed=1").await,
    );
    assert_eq!((long.moves().len(), long.outcome()), (200, None));
    for mode in 0..5 {
        let query = format!("rules=4x4k4e&aiMode={mode}&seed=1");
        replay("4x4k4e", &play(&router, &query).await);
    }
    let tight = "rules=3x3k3e4&x=intermediate&o=intermediate&seed=6";
    let repeated = replay("3x3k3e4", &play(&router, tight).await);
    assert!(repeated.moves().len() < 200 && repeated.outcome().is_none());
}

#[tokio::test]
async fn a_game_too_large_for_the_budget_still_ends_and_misses_no_block() {
    let game = replay("8x8k5", &play(&router(), "rules=8x8k5&seed=1").await);
    assert_eq!(game.outcome(), Some(Outcome::Draw), "{game}");
}

#[tokio::test]
async fn ultimate_is_a_board_of_81_cells() {
    let router = router();
    for mode in 1..=4 {
        let query = format!("rules=Ultimate&aiMode={mode}&seed=1");
        let record = play(&router, &query).await;
        replay("ultimate", &record);
        assert!(mode == 2 || record == play(&router, &query).await);
    }
    let record = play(&router, "rules=ultimate&x=novice&o=expert&seed=1").await;
    assert_eq!(record["winner"], "O");
}

#[tokio::test]
async fn five_in_a_row_and_gravity_are_played_in_every_mode() {
    let router = router();
    for rules in ["gomoku", "gravity"] {
        for mode in 0..=4 {
            let query = format!("rules={rules}&aiMode={mode}&o=novice&seed=1");
            let record = play(&router, &query).await;
            replay(rules, &record);
            assert!(mode != 0 || record["winner"] == "X" && record == play(&router, &query).await);
        }
    }
}
