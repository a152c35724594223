use noughts_board::{Mark, Outcome};
use noughts_league::{League, Standings, Tally, ratings};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{plan, play, unlike};

/// Every pair plays so many games, each so many times. `wins` says whether the first wins one.
fn table(
    players: usize,
    [games, times]: [u32; 2],
    mut wins: impl FnMut([usize; 2], u32) -> bool,
) -> Vec<Vec<Tally>> {
    let mut table = vec![vec![Tally::default(); players]; players];
    let pairs = (0..players).flat_map(|b| (0..b).map(move |a| [a, b]));
    for (pair @ [a, b], game) in pairs.flat_map(|pair| (0..games).map(move |it| (pair, it))) {
        let winner = if wins(pair, game) { Mark::X } else { Mark::O };
        let record = unlike(game, Outcome::Win(winner));
        for _ in 0..times {
            table[a][b].count(&record, Mark::X);
            table[b][a].count(&record, Mark::O);
        }
    }
    table
}

fn rounded(table: &[Vec<Tally>]) -> Vec<[f64; 2]> {
    let ratings = ratings(table).into_iter();
    ratings
        .map(|it| [it.value.round(), it.margin.round()])
        .collect()
}

#[test]
fn odds_of_ten_to_one_are_400_points() {
    // With the two drawn games, 100 to 10. The difference's variance is 1/100 + 1/10.
    let table = table(2, [108, 1], |_, game| game < 99);
    assert_eq!(rounded(&table), [[1700.0, 56.0], [1300.0, 56.0]]);
}

#[test]
fn repeats_change_neither_ratings_nor_margins_even_in_a_clean_sweep() {
    let [once, often] = [1, 50].map(|times| rounded(&table(5, [2, times], |_, _| true)));
    assert_eq!(once, often);
    assert!(once.is_sorted_by(|a, b| a[0] > b[0]), "{once:?}");
    assert!(
        once.iter().all(|it| (100.0..500.0).contains(&it[1])),
        "{once:?}"
    );
}

#[test]
fn the_margin_holds_the_true_rating_about_19_times_in_20() {
    let truth = [1800.0, 1650.0, 1550.0, 1450.0, 1350.0, 1200.0];
    let mut random = Pcg32::seed_from_u64(1);
    let mut held = 0;
    for _ in 0..200 {
        let table = table(truth.len(), [10, 1], |[a, b], _| {
            random.random_bool(1.0 / (1.0 + 10_f64.powf((truth[b] - truth[a]) / 400.0)))
        });
        let found = ratings(&table).into_iter().zip(truth);
        held += found
            .filter(|(it, truth)| (it.value - truth).abs() < it.margin)
            .count();
    }
    assert!((1116..=1170).contains(&held), "{held} of 1200");
}

#[test]
fn ranks_and_ratings_follow_the_points() {
    let names = ["a", "b", "cc", "ddd", "eeee", "fffff"];
    let league = play(League::new(plan("3x3", &names, 20, 1)).unwrap());
    let rows = Standings::of(&league).rows;
    assert_eq!(rows.iter().map(|it| it.points).sum::<f64>(), 300.0);
    for (place, pair) in (2..).zip(rows.windows(2)) {
        let lead = pair[0].rating.value - pair[1].rating.value;
        match pair[0].points == pair[1].points {
            true => assert!(lead.abs() < 1e-6 && pair[1].rank == pair[0].rank),
            false => {
                assert!(lead > 0.0 && pair[0].points > pair[1].points && pair[1].rank == place)
            }
        }
    }
    let rank = |name| rows.iter().find(|it| it.player.name == name).unwrap().rank;
    assert_eq!(rank("a"), rank("b"), "they play alike");
}
