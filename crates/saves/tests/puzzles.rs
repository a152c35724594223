use std::collections::BTreeMap;

use noughts_games::Variant;
use noughts_learn::puzzles::{Attempt, DailyStreak, Date, Pace, Puzzle};
use noughts_saves::{ImportError, PuzzleId, PuzzleRecord, PuzzleStatistics, ReadError, Record};

use crate::import;

const SAMPLE: &str = include_str!("fixtures/export-1-puzzles.json");

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn record(id: &str, at: u64, score: u32, mistakes: u32) -> PuzzleRecord {
    let id = id.to_owned().try_into().unwrap();
    PuzzleRecord {
        id,
        at,
        score,
        mistakes,
    }
}

/// What storage holds after these arrive in turn.
fn stored(arrivals: &[&[PuzzleRecord]]) -> Vec<PuzzleRecord> {
    let mut storage = BTreeMap::new();
    for new in arrivals.concat() {
        let key = new.id.key();
        if storage.get(&key).is_none_or(|old| new.supersedes(old)) {
            storage.insert(key, new);
        }
    }
    storage.into_values().collect()
}

#[test]
fn two_devices_merge_without_loss_or_double_counting() {
    let file = import(SAMPLE).unwrap().puzzles;
    let here = [
        record("2026-11-30", 1_796_999_000_000, 1, 0),
        record("2026-12-02", 1_796_212_800_000, 1, 0),
        record("rush-timed", 1_796_999_000_000, 14, 3),
        record("rush-untimed", 1, 9, 3),
    ];
    let merged = stored(&[&here, &file]);
    assert_eq!(merged, stored(&[&file, &here, &file]));
    assert_eq!(merged[0], file[0], "the first solving stands");
    assert!(merged.iter().all(|record| !record.supersedes(record)));

    let today = date("2026-12-04");
    let statistics = PuzzleStatistics::of(&merged, today);
    assert_eq!(statistics.solved.len(), 4);
    assert_eq!(
        statistics.streak,
        DailyStreak {
            current: 4,
            best: 4
        }
    );
    assert_eq!(
        Pace::BOTH.map(|pace| statistics.best_rush(Variant::Classic, pace)),
        [Some(14), Some(17)]
    );
    let twice = [merged.clone(), merged].concat();
    assert_eq!(PuzzleStatistics::of(&twice, today), statistics);
}

#[test]
fn a_puzzle_finished_after_midnight_counts_for_its_own_date() {
    let puzzle = Puzzle::new(noughts_games::game("3x3k3 a1 a2 b1 b2").unwrap(), 1).unwrap();
    let mut attempt = Attempt::new(puzzle);
    attempt.play("c1".parse().unwrap()).unwrap();
    let five_past_midnight_on_the_first = 1_796_083_500_000;
    let (own, next) = (date("2026-11-30"), date("2026-12-01"));
    let late = PuzzleRecord::daily(own, &attempt, five_past_midnight_on_the_first);
    let statistics = PuzzleStatistics::of(&[late], next);
    assert_eq!(
        (statistics.solved, statistics.streak.current),
        (vec![own], 1)
    );
}

#[test]
fn an_export_may_leave_puzzles_out_but_not_hold_a_bad_one() {
    let bare = import(r#"{"version":1,"app":"noughts","games":[]}"#);
    assert_eq!(bare.unwrap().puzzles, []);
    for bad in [
        "2026-02-30",
        "2026-11-29",
        "rush",
        "rush-timed-classic",
        "rush-timed-extended",
        "",
    ] {
        let error = import(&SAMPLE.replace("2026-12-01", bad)).unwrap_err();
        let ImportError::Read(ReadError::Damaged { line, .. }) = error else {
            panic!("{error:?}");
        };
        assert_eq!(line, 3);
    }
}

#[test]
fn each_pace_has_its_own_key() {
    let keys =
        [Pace::Timed, Pace::Untimed].map(|pace| PuzzleId::Rush(Variant::Classic, pace).key());
    assert_eq!(
        keys,
        ["noughts.puzzle.rush-timed", "noughts.puzzle.rush-untimed"]
    );
}

#[test]
fn each_game_has_its_own_best_rush() {
    let sample = include_str!("fixtures/export-1-rushes.json");
    let records = import(sample).unwrap();
    assert_eq!(records.export(), sample.trim());
    let statistics = PuzzleStatistics::of(&records.puzzles, Date::FIRST_DAILY);
    let best = |game| Pace::BOTH.map(|pace| statistics.best_rush(game, pace));
    assert_eq!(best(Variant::Classic), [Some(14), None]);
    assert_eq!(best(Variant::Ultimate), [Some(7), Some(12)]);
    assert_eq!(best(Variant::Gomoku), [None, Some(9)]);
    assert_eq!(best(Variant::Gravity), [Some(11), None]);
}
