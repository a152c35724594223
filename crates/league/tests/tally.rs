use noughts_board::{Mark, Outcome};
use noughts_league::Tally;

use crate::support::unlike;

/// So many wins, draws and losses, all different, are each played so many times.
fn tally(counts: [u32; 3], times: u32) -> Tally {
    let results = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];
    let results = (results.iter().zip(counts)).flat_map(|(&it, count)| (0..count).map(move |_| it));
    let mut tally = Tally::default();
    for (number, result) in (0..).zip(results) {
        (0..times).for_each(|_| tally.count(&unlike(number, result), Mark::X));
    }
    tally
}

#[test]
fn the_margin_narrows_with_games_and_draws_but_never_vanishes() {
    for (counts, told) in [
        ([48, 0, 48], "50.0% ± 9.8 (48 won, 0 drawn, 48 lost)"),
        ([198, 0, 198], "50.0% ± 4.9 (198 won, 0 drawn, 198 lost)"),
        ([0, 96, 0], "50.0% ± 2.0 (0 won, 96 drawn, 0 lost)"),
        ([96, 0, 0], "100.0% ± 2.7 (96 won, 0 drawn, 0 lost)"),
    ] {
        assert_eq!(tally(counts, 1).to_string(), told);
    }
}

#[test]
fn playing_the_same_games_again_does_not_narrow_the_margin() {
    for times in [1, 500] {
        let tally = tally([2, 0, 0], times);
        assert_eq!((tally.games, tally.distinct), (2 * times, 2));
        assert!(tally.to_string().starts_with("100.0% ± 37.7"), "{tally}");
    }
}

#[test]
fn the_same_moves_from_the_other_side_are_another_game() {
    let mut tally = Tally::default();
    for side in [Mark::X, Mark::O, Mark::X] {
        tally.count(&unlike(1, Outcome::Win(Mark::X)), side);
    }
    assert_eq!((tally.wins, tally.losses, tally.distinct), (2, 1, 2));
}
