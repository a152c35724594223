//! A sample of what each page keeps must open whole, and be written the same.

use noughts_learn::puzzles::{Date, Ending, PuzzleFile, Resumption};
use noughts_play::{Score, Series};
use noughts_saves::{
    Bookmark, DailyProgress, Format, RushProgress, SeriesProgress, WatchProgress, WayBack,
};
use noughts_search::Progress;
use serde::{Serialize, de::DeserializeOwned};

fn file() -> PuzzleFile {
    include_str!("../../games/classic/assets/classic-puzzles.txt")
        .parse()
        .unwrap()
}

fn sample<T: Serialize + DeserializeOwned>(index: usize) -> T {
    let mut lines = include_str!("fixtures/bookmarks-1.jsonl").lines();
    let line = lines.nth(index).unwrap();
    let bookmark = Bookmark::read(line).unwrap();
    assert_eq!(bookmark.write(), line);
    let progress = bookmark.progress().unwrap();
    assert!(line.contains(&serde_json::to_string(&progress).unwrap()));
    progress
}

#[test]
fn a_series_version_1() {
    let (saved, mut series) = (sample::<SeriesProgress>(0), Series::default());
    let record = saved.clone().resume(&mut series);
    let (you, draws, them) = (2, 1, 0);
    assert_eq!(series.score(), Score { you, draws, them });
    assert_eq!(series.abandoned().unwrap().0.moves().len(), 2);
    assert_eq!(SeriesProgress::new(&series, record), saved);
}

#[test]
fn watch_version_1() {
    let saved = sample::<WatchProgress>(1);
    let exhibition = saved.exhibition(noughts_games::DEFAULT_RULES).unwrap();
    assert_eq!((exhibition.ply(), exhibition.score().draws), (2, 3));
    assert_eq!(WatchProgress::new(&exhibition, &saved.chances()), saved);
}

#[test]
fn a_rush_version_1() {
    let saved = sample::<RushProgress>(2);
    let mut resumption = Resumption::new(&file(), saved.log().unwrap());
    let opponent = noughts_games::opponent(noughts_games::DEFAULT_RULES);
    while resumption.step(2000, &*opponent) == Progress::Working {}
    let rush = resumption.finish(1_798_500_999_000).unwrap();
    assert_eq!(rush.ending(), Some(Ending::Stopped));
    assert_eq!(rush.time_left(), Some(61_000));
    assert_eq!(RushProgress::new(&rush), saved);
}

#[test]
fn a_daily_version_1() {
    let sample = include_str!("fixtures/daily-progress-1.json");
    let puzzle = file().daily(Date::FIRST_DAILY).unwrap();
    let attempt = DailyProgress::read(sample).unwrap().attempt(puzzle.clone());
    assert_eq!(DailyProgress::new(&attempt).write(), sample.trim());

    let unfit = DailyProgress::read(&sample.replace(r#""""#, r#""h8,h7""#)).unwrap();
    let attempt = unfit.attempt(puzzle);
    assert_eq!((attempt.moves(), attempt.mistakes()), (&[][..], 2));
}

#[test]
fn a_way_back_version_1() {
    let sample = include_str!("fixtures/way-back-1.json");
    assert_eq!(WayBack::read(sample).unwrap().write(), sample.trim());
}
