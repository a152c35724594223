//! Whole tournaments, with players who come and go and a server that keeps stopping.

use std::collections::{BTreeMap, BTreeSet};

use noughts_board::{Mark, Outcome};
use noughts_online::{Deed, Order, Phase, Tournament};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg32;

use super::support::*;

#[test]
fn through_restarts_and_repeats_each_result_counts_once_starts_are_fair_and_the_absent_wait() {
    for seed in 0..24 {
        let (mut random, mut disk) = (Pcg32::seed_from_u64(seed), Disk::default());
        let mut tournament = started(quick(), &["Ana", "Bo"]);
        // An onlooker's own count.
        let (mut tally, mut extra_starts) = (BTreeMap::new(), BTreeMap::new());
        let (mut begun, mut ended) = (BTreeSet::new(), BTreeSet::new());
        let mut is_here = vec![true; 2];
        while tournament.head().phase.is_under_way() {
            for (player, &is_here) in is_here.iter().enumerate() {
                let tally: &mut [u32; 3] = tally.entry(player).or_default();
                let Some(seen) = game(&tournament, player) else {
                    continue;
                };
                let (key, you) = ((player, seen.room.round), seen.you().unwrap());
                if begun.insert(key) {
                    assert!(is_here, "seed {seed}");
                    let extra: &mut i32 = extra_starts.entry(player).or_default();
                    *extra += if you == Mark::X { 1 } else { -1 };
                    assert!(extra.abs() <= 3, "seed {seed}");
                }
                match seen.room.outcome().filter(|_| ended.insert(key)) {
                    Some(Outcome::Draw) => tally[1] += 1,
                    Some(Outcome::Win(winner)) => tally[if winner == you { 0 } else { 2 }] += 1,
                    None => {}
                }
            }
            assert_eq!(results(&tournament), tally, "seed {seed}");
            disk.save(&mut tournament);

            let player = random.random_range(0..is_here.len());
            match random.random_range(0..100) {
                0 => {
                    let rooms = |tournament: &Tournament| {
                        (0..is_here.len())
                            .map(|it| Some(game(tournament, it)?.room.game.clone()))
                            .collect::<Vec<_>>()
                    };
                    let restored = disk.load();
                    assert_eq!(rooms(&restored), rooms(&tournament));
                    assert!(restored.head().left() - tournament.head().left() <= 2000);
                    tournament = restored;
                }
                1 if is_here.len() < 2 + seed as usize % 8 => {
                    join(&mut tournament, "Late").unwrap();
                    is_here.push(true);
                }
                2 => order(&mut tournament, Order::Pause(random.random_bool(0.2))),
                3..7 => is_here[player] = random.random_bool(0.8),
                7..30 => {
                    (0..is_here.len()).for_each(|it| attend(&mut tournament, it, is_here[it]));
                    wait(&mut tournament, 500);
                }
                _ => {
                    let Some(seen) = game(&tournament, player)
                        .filter(|it| it.is_your_turn() && !it.is_paused() && is_here[player])
                    else {
                        continue;
                    };
                    let cell = seen.room.game.legal_moves().iter().choose(&mut random);
                    let action = seen.room.action(Deed::Move(cell.unwrap()));
                    (0..2).for_each(|_| assert!(tournament.act(Some(player), &action, 1).is_ok()));
                }
            }
        }
        let rows = standings(&tournament).rows;
        let games = rows
            .iter()
            .map(|row| row.wins + row.draws + row.losses)
            .sum::<u32>()
            / 2;
        assert_eq!(rows.iter().map(|row| row.points()).sum::<u32>(), 2 * games);
        assert!(
            games > 5 && rows.is_sorted_by(|a, b| a.points() >= b.points()),
            "seed {seed}"
        );
        assert!(disk.games.len() <= rows.len());
        disk.save(&mut tournament);
        let restored = disk.load();
        assert_eq!(restored.head().phase, Phase::Finished);
        for row in rows {
            let games = restored.games_of(row.player);
            let wins = games
                .iter()
                .filter(|it| it.outcome() == Some(Outcome::Win(it.side)));
            let counts = [wins.count(), games.len()].map(|it| it as u32);
            assert_eq!(counts, [row.wins, row.wins + row.draws + row.losses]);
        }
    }
}
