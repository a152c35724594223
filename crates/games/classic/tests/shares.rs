//! The shares that an analysis gives, against the results of games played on from there.

use noughts_board::Outcome;
use noughts_search::{Level, MoveSearch, Player, Progress};

use super::common::random_game;

/// The log-odds of each estimate along some games, and the points that its side went on to get.
fn forecasts(rules: &str, games: u64) -> Vec<(f64, f64)> {
    let opponent = noughts_classic::opponent();
    let mut forecasts = Vec::new();
    for seed in 0..games {
        let (mut game, mut made) = (
            random_game(rules, 2 + seed as usize % 6, true, seed),
            Vec::new(),
        );
        while game.outcome_between_computers().is_none() {
            if game.moves().len() < 24 {
                let mut analysis = opponent.analyse(&game, 1, 20_000);
                while analysis.step(20_000) == Progress::Working {}
                made.push((game.position().turn(), analysis.lines()[0].percent));
            }
            let expert = Player::new(Level::Expert, opponent.clone());
            let mut search = MoveSearch::new(&game, expert, seed).unwrap();
            let cell = loop {
                if let Progress::Done(cell) = search.step(100_000) {
                    break cell;
                }
            };
            game.play(cell).unwrap();
        }
        // The ends of the scale are for wins that were seen, and say nothing of the evaluation.
        for (side, percent) in made.into_iter().filter(|it| (2..99).contains(&it.1)) {
            let points = match game.outcome() {
                Some(Outcome::Win(winner)) => f64::from(u8::from(winner == side)),
                _ => 0.5,
            };
            forecasts.push(((f64::from(percent) / f64::from(100 - percent)).ln(), points));
        }
    }
    forecasts
}

/// The mean squared error of the forecasts, had their log-odds been so many times as large.
fn error(forecasts: &[(f64, f64)], boldness: f64) -> f64 {
    let miss =
        |(log_odds, points): &(f64, f64)| 1.0 / (1.0 + (-boldness * log_odds).exp()) - points;
    forecasts.iter().map(|it| miss(it).powi(2)).sum::<f64>() / forecasts.len() as f64
}

#[test]
fn shares_are_bold_only_on_boards_where_a_lead_tends_to_win() {
    let roomy = [forecasts("6x6k4e", 20), forecasts("6x6k4e6", 20)].concat();
    assert!(error(&roomy, 1.0) < error(&roomy, 0.25).min(error(&roomy, 4.0)));
    let drawish = [forecasts("5x5k4e", 8), forecasts("7x7k5", 8)].concat();
    assert!(error(&drawish, 1.0) < error(&drawish, 4.0));
}
