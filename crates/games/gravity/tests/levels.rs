//! How the levels play.

use noughts_board::{Cell, Game, Mark, Outcome};
use noughts_gravity::RULES;
use noughts_search::{Goal, Level, Value};

use super::common::{after, choose, inquire, moves_worth, quiet_games};

#[test]
fn each_rung_outscores_the_one_below() {
    for pair in Level::LADDER.windows(2) {
        let half_points = |seed: u64| {
            let mut game = Game::new(RULES, Mark::BOTH[seed as usize % 2]);
            while game.outcome().is_none() {
                let level = pair[usize::from(game.position().turn() == Mark::X)];
                game.play(choose(&game, level, seed)).unwrap();
            }
            match game.outcome() {
                Some(Outcome::Win(side)) => 2 * u64::from(side == Mark::X),
                _ => 1,
            }
        };
        let games = if pair[1] == Level::Master { 4 } else { 40 };
        assert!((0..games).map(half_points).sum::<u64>() > games, "{pair:?}");
    }
}

#[test]
fn master_takes_the_shortest_win_near_the_end() {
    let is_won = |game: &Game| inquire(game, Goal::Value).value() == Value::Win;
    for game in quiet_games(22).filter(is_won).take(40) {
        let findings = inquire(&game, Goal::Everything).findings();
        let chosen = findings.of(choose(&game, Level::Master, 0));
        let best = findings.of(findings.best().unwrap());
        assert_eq!(
            (chosen.value, chosen.distance),
            (Value::Win, best.distance),
            "{game}"
        );
    }
}

/// Over positions of one value, the share of the replies to a level's move that throw value away.
fn share_of_mistakes(level: Level, value: Value) -> f64 {
    let has_choice = |game: &Game| moves_worth(&inquire(game, Goal::Values), value).len() > 2;
    let is_worth = |game: &Game| inquire(game, Goal::Value).value() == value;
    let share = |game: Game| {
        let cell: Cell = choose(&game, level, 0);
        let inquiry = inquire(&after(&game, cell), Goal::Values);
        assert_eq!(inquiry.value(), value.opposite(), "{game}");
        1.0 - moves_worth(&inquiry, inquiry.value()).len() as f64 / inquiry.moves().count() as f64
    };
    let games = quiet_games(20).filter(is_worth).filter(has_choice);
    games.take(25).map(share).sum::<f64>() / 25.0
}

#[test]
fn master_leaves_more_ways_to_go_wrong_than_minimax_when_drawn_and_when_lost() {
    for value in [Value::Draw, Value::Loss] {
        let [master, minimax] =
            [Level::Master, Level::Minimax].map(|it| share_of_mistakes(it, value));
        assert!(master > minimax + 0.1, "{value:?}: {master} and {minimax}");
    }
}

#[test]
fn master_that_is_lost_does_not_let_the_game_end_early() {
    let is_lost = |game: &Game| inquire(game, Goal::Value).value() == Value::Loss;
    for game in quiet_games(21).filter(is_lost).take(30) {
        let findings = inquire(&game, Goal::Everything).findings();
        let moves = |cell| findings.of(cell).winners_moves().unwrap().min(5);
        let longest = game.legal_moves().iter().map(moves).max();
        assert_eq!(
            Some(moves(choose(&game, Level::Master, 0))),
            longest,
            "{game}"
        );
    }
}
