use std::collections::HashSet;

use noughts_board::Mark;
use noughts_games::Variant;
use noughts_league::{League, Plan};

use crate::support::{entrant, plan, play};

const NAMES: [&str; 5] = ["a", "bb", "ccc", "dddd", "eeeee"];

/// Each pair's openings, in the order of their games.
fn openings(plan: Plan) -> Vec<Vec<String>> {
    let (games, league) = (plan.games as usize, League::new(plan).unwrap());
    let batches = league.batches(3);
    let mut fixtures = Vec::from_iter(batches.iter().flat_map(|it| league.fixtures(it)));
    fixtures.sort_by_key(|it| it.number);
    let openings = Vec::from_iter(fixtures.iter().map(|it| it.opening.to_string()));
    openings.chunks(games).map(<[_]>::to_vec).collect()
}

#[test]
fn every_game_is_played_once_and_everyone_starts_as_often() {
    for games in [1, 2, 5, 24] {
        let league = play(League::new(plan("3x3", &NAMES, games, 1)).unwrap());
        assert!(league.records().map(|it| it.game).eq(1..=10 * games));
        assert!(league.is_finished() && league.batches(2).is_empty());
        for (name, side) in NAMES
            .iter()
            .flat_map(|it| Mark::BOTH.map(|side| (it, side)))
        {
            let own = league.records().filter(|it| it.player(side) == *name);
            assert_eq!(own.count() as u32, 2 * games, "{name} as {side} in {games}");
        }
    }
}

#[test]
fn every_pair_has_the_seeds_openings_each_twice_and_no_more() {
    for rules in Variant::ALL.map(|it| it.usual_rules().to_string()) {
        let [first, again, other] = [7, 7, 8].map(|it| openings(plan(&rules, &NAMES[..3], 10, it)));
        assert!(first == again && first != other, "{rules}");
        assert!(first.iter().all(|it| *it == first[0]));
        assert!(first[0].chunks(2).all(|it| it[0] == it[1]));
        assert_eq!(HashSet::<&String>::from_iter(&first[0]).len(), 5);
    }
}

#[test]
fn the_smallest_board_has_one_random_move_and_all_nine_come_before_any_comes_again() {
    let openings = &openings(plan("3x3", &NAMES[..2], 36, 1))[0];
    assert!(openings.iter().all(|it| it.len() == "3x3k3 a1".len()));
    assert_eq!(HashSet::<&String>::from_iter(&openings[..18]).len(), 9);
    assert_eq!(openings[..18], openings[18..]);
}

#[test]
fn a_changed_field_keeps_the_games_of_the_rest_and_ends_as_a_new_league_would() {
    let earlier = play(League::new(plan("3x3", &NAMES, 4, 1)).unwrap());
    let mut later = plan("3x3", &["eeeee", "dddd", "ccc", "aa", "a"], 4, 1);
    later.players[2].fingerprint = "2".to_owned();
    assert_eq!(
        later.changes_since(earlier.plan()),
        ["aa is new", "ccc has changed", "bb is missing"]
    );
    let carried = earlier.carry_on(later.clone()).unwrap();
    assert_eq!(carried.records().len(), 3 * 4);
    let anew = play(League::new(later).unwrap());
    assert!(play(carried).records().eq(anew.records()));
}

#[test]
fn a_changed_setting_is_named_and_keeps_no_game() {
    let earlier = play(League::new(plan("3x3", &NAMES, 2, 1)).unwrap());
    let mut slower = earlier.plan().clone();
    slower.milliseconds = 2500;
    for (later, change) in [
        (
            plan("3x3e", &NAMES, 2, 1),
            "--rules 3x3k3 is now --rules 3x3k3e",
        ),
        (plan("3x3", &NAMES, 3, 1), "--games 2 is now --games 3"),
        (plan("3x3", &NAMES, 2, 2), "--seed 1 is now --seed 2"),
        (slower, "--seconds 1 is now --seconds 2.5"),
    ] {
        assert_eq!(later.changes_since(earlier.plan()), [change]);
        assert_eq!(earlier.clone().carry_on(later).unwrap().records().len(), 0);
    }
}

#[test]
fn a_league_that_cannot_be_played_is_refused() {
    let mut twins = plan("3x3", &["a"], 2, 1);
    twins.players.push(entrant("a"));
    for (plan, cause) in [
        (plan("3x3", &["a"], 2, 1), "this one has 1"),
        (plan("3x3", &NAMES, u32::MAX, 1), "would have 42949672950"),
        (twins, "comes twice"),
    ] {
        assert!(League::new(plan).unwrap_err().contains(cause), "{cause}");
    }
}
