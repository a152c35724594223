//! A sample of every version of every format must open whole.

use std::collections::{BTreeMap, BTreeSet};

use noughts_play::{Score, Series};
use noughts_saves::{
    Bookmark, DailyProgress, Erasable, Format, GameRecord, LessonRecord, Preferences, PuzzleRecord,
    ReadError, Record, RushProgress, SavedSeat, SavedSeek, SavedSeries, SavedTries, SeriesProgress,
    Theme, Verdict, WatchProgress, WayBack,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::import;

type Storage = BTreeMap<String, String>;

/// All that a browser held after some play on a release, and the file that it exported.
fn left_by(release: &str) -> (Storage, String) {
    let read = |name| std::fs::read_to_string(format!("tests/fixtures/{release}-{name}.json"));
    let both: BTreeMap<String, Storage> = serde_json::from_str(&read("storage").unwrap()).unwrap();
    (
        both.into_values().flatten().collect(),
        read("export").unwrap(),
    )
}

fn rewritten<T: Format>(text: &str) -> String {
    T::read(text).unwrap().write()
}

fn progress<T: Serialize + DeserializeOwned>(bookmark: &Bookmark) -> String {
    serde_json::to_string(&bookmark.progress::<T>().unwrap()).unwrap()
}

#[test]
fn all_that_each_release_stored_opens_whole() {
    for (release, expected) in [
        ("bf3a30e", "game puzzle seat series settings tries"),
        (
            "0c9f71e",
            "/play /rush /watch bookmark daily game lesson puzzle settings way-back",
        ),
    ] {
        let mut kinds = BTreeSet::new();
        for (key, text) in &left_by(release).0 {
            let kind = key.split('.').nth(1).unwrap();
            let again = match kind {
                "bookmark" => {
                    let bookmark = Bookmark::read(text).unwrap();
                    let page = bookmark.address.split('?').next().unwrap();
                    assert!(text.contains(&match page {
                        "/play" => progress::<SeriesProgress>(&bookmark),
                        "/rush" => progress::<RushProgress>(&bookmark),
                        _ => progress::<WatchProgress>(&bookmark),
                    }));
                    kinds.insert(page.to_owned());
                    bookmark.write()
                }
                "daily" => rewritten::<DailyProgress>(text),
                "game" => GameRecord::read(text).unwrap().text(),
                "lesson" => rewritten::<LessonRecord>(text),
                "puzzle" => rewritten::<PuzzleRecord>(text),
                "seat" => rewritten::<SavedSeat>(text),
                "series" => rewritten::<SavedSeries>(text),
                "settings" => rewritten::<Preferences>(text),
                "tries" => rewritten::<SavedTries>(text),
                "way-back" => rewritten::<WayBack>(text),
                // Only the browser reads Home's choices, so a journey checks them.
                "choices" => continue,
                _ => panic!("nothing reads {key}"),
            };
            assert_eq!(&again, text, "{key}");
            kinds.insert(kind.to_owned());
        }
        assert_eq!(Vec::from_iter(kinds).join(" "), expected);
    }
}

#[test]
fn each_releases_export_gives_back_its_results_under_their_keys() {
    fn entries<T: Record>(records: &[T], storage: &Storage) {
        let mut stored = storage.clone();
        stored.retain(|key, _| key.starts_with(T::KEY_PREFIX));
        let imported = records.iter().map(|it| (it.key(), it.text()));
        assert_eq!(imported.collect::<Storage>(), stored);
    }
    for (storage, file) in ["bf3a30e", "0c9f71e"].map(left_by) {
        let records = import(&file).unwrap();
        assert_eq!(records.export(), file);
        entries(&records.games, &storage);
        entries(&records.puzzles, &storage);
        entries(&records.lessons, &storage);
    }
}

#[test]
fn erasable_version_1() {
    let sample = include_str!("fixtures/erasable-1.json");
    assert_eq!(Erasable::read(sample), Ok(Erasable { told: false }));
}

#[test]
fn tries_version_1() {
    let sample = include_str!("fixtures/tries-1.json");
    let saved = SavedTries::read(sample).unwrap();
    assert_eq!(
        (String::from(saved.id), saved.mistakes),
        ("2026-11-30".to_owned(), 2)
    );
    assert_eq!(saved.write(), sample.trim());
}

#[test]
fn series_version_1() {
    let sample = include_str!("fixtures/series-1.json");
    let saved = SavedSeries::read(sample).unwrap();
    assert_eq!(saved.write(), sample.trim());

    let mut series = Series::default();
    assert_eq!(saved.clone().resume("/play", &mut series), None);
    assert_eq!(series, Series::default());
    assert_eq!(
        saved.resume("/play?moves=b2", &mut series).unwrap(),
        "19a-5f"
    );
    let (you, draws, them) = (2, 1, 3);
    assert_eq!(series.score(), Score { you, draws, them });
    assert!(series.aids().undo);
}

#[test]
fn settings_version_1() {
    let sample = include_str!("fixtures/settings-1.json");
    assert_eq!(Preferences::read(sample).unwrap().write(), sample.trim());
    assert_eq!(Preferences::read(sample).unwrap().theme, Some(Theme::Glow));
    let odd = r#"{"version":1,"theme":"sepia","language":"xx","voice":"auto"}"#;
    assert_eq!(Preferences::read(odd), Ok(Preferences::default()));
}

#[test]
fn game_version_1() {
    let sample = include_str!("fixtures/game-1.json");
    let record = GameRecord::read(sample).unwrap();
    assert_eq!(record.text(), sample.trim());
    assert_eq!(
        (record.key().as_str(), record.verdict),
        ("noughts.game.sample-7", Verdict::Draw)
    );
    assert!(record.review().game.offers_draw());
}

#[test]
fn a_game_of_ultimate_version_1() {
    let sample = include_str!("fixtures/ultimate-game-1.json");
    let record = GameRecord::read(sample).unwrap();
    assert_eq!(record.text(), sample.trim());
    assert_eq!(
        (record.verdict, record.review().game.moves().len()),
        (Verdict::Win, 17)
    );
}

#[test]
fn only_an_online_game_may_end_by_resignation() {
    let sample = include_str!("fixtures/online-game-1.json");
    let record = GameRecord::read(sample).unwrap();
    assert_eq!(record.text(), sample.trim());
    assert!(record.is_online() && record.verdict == Verdict::Win);
    assert_eq!(
        GameRecord::read(&sample.replace(r#""online""#, r#""friend""#)),
        None
    );
    // Its moves still rule, where they come to an end.
    assert_eq!(
        GameRecord::read(&sample.replace("b2,a1", "a1,a2,b1,b2,c3,c2")),
        None
    );
}

#[test]
fn seek_version_1() {
    let sample = include_str!("fixtures/seek-1.json");
    assert_eq!(SavedSeek::read(sample).unwrap().write(), sample.trim());
}

#[test]
fn seat_version_1() {
    let sample = include_str!("fixtures/seat-1.json");
    let seat = SavedSeat::read(sample).unwrap();
    assert_eq!(seat.write(), sample.trim());
    assert_eq!(SavedSeat::key(seat.code()), "noughts.seat.CDF234");
}

#[test]
fn a_seat_with_an_untold_ending_stays_open() {
    let sample = include_str!("fixtures/seat-1-untold.json");
    let seat = SavedSeat::read(sample).unwrap();
    let (at, pass) = (seat.at, seat.into_pass());
    let again = SavedSeat::new(pass, at).unwrap();
    assert_eq!(again.write(), sample.trim());
    assert!(again.is_open(at + 86_400_000));
}

#[test]
fn the_seats_of_three_browsers_on_0c9f71e_open_whole() {
    let dump = include_str!("fixtures/seats-0c9f71e.json");
    let browsers: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(dump).unwrap();
    let seats: Vec<_> = browsers.into_values().flatten().collect();
    assert_eq!(seats.len(), 19);
    for (key, text) in seats {
        let seat = SavedSeat::read(&text).unwrap();
        let (at, pass) = (seat.at, seat.into_pass());
        let again = SavedSeat::new(pass, at).unwrap();
        assert_eq!((SavedSeat::key(again.code()), again.write()), (key, text));
    }
}

#[test]
fn puzzle_version_1() {
    for (sample, key) in [
        (
            include_str!("fixtures/daily-1.json"),
            "noughts.puzzle.2026-11-30",
        ),
        (
            include_str!("fixtures/rush-1.json"),
            "noughts.puzzle.rush-timed",
        ),
    ] {
        let record = <PuzzleRecord as Record>::read(sample).unwrap();
        assert_eq!(record.write(), sample.trim());
        assert_eq!(record.id.key(), key);
    }
}

#[test]
fn newer_and_damaged_saves_are_told_apart() {
    let newer = Preferences::read(r#"{"version":2,"theme":[]}"#);
    assert_eq!(newer, Err(ReadError::Newer { version: 2 }));
    for text in ["", "{", "null", "{}", r#"{"version":1,"theme":7}"#] {
        let error = Preferences::read(text).unwrap_err();
        assert!(matches!(error, ReadError::Damaged { .. }), "{text}");
    }
}
