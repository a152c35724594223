//! What is kept of lessons and help, and what is drawn from games: strength and trophies.

use noughts_board::Mark;
use noughts_games::Variant;
use noughts_learn::lessons::Lesson;
use noughts_play::{Aids, address::PlayAddress};
use noughts_saves::{DailyProgress, Feat, Format, Help, LessonRecord, Record, Rivalry, Statistics};
use noughts_search::Level;

use crate::{DRAW, LOSS, WIN, game, import};

const EXPORT: &str = include_str!("fixtures/export-1-lessons.json");
const NOW: u64 = 1_798_600_000_000;

/// The games are added latest first.
fn rivalry(matchup: &str, games: &[&str]) -> Rivalry {
    let table = PlayAddress::parse(matchup, Mark::X).unwrap();
    let mut rivalry = Rivalry::new(table.matchup.level().unwrap(), table.matchup.rules);
    for (at, query) in games.iter().enumerate().rev() {
        rivalry.add(&game(
            &format!("{matchup}&{query}"),
            at as u64,
            Aids::default(),
        ));
    }
    rivalry
}

#[test]
fn lesson_version_1() {
    let sample = include_str!("fixtures/lesson-1.json");
    let record = <LessonRecord as Record>::read(sample).unwrap();
    assert_eq!(record, LessonRecord::new(Lesson::StopFork, NOW));
    assert_eq!(record.text(), sample.trim());
    assert_eq!(record.key(), "noughts.lesson.stop-fork");
    assert!(!LessonRecord::new(Lesson::StopFork, NOW + 1).supersedes(&record));
}

#[test]
fn daily_progress_version_1_with_help() {
    let sample = include_str!("fixtures/daily-progress-1-help.json");
    let progress = DailyProgress::read(sample).unwrap();
    assert_eq!(
        (progress.help, progress.write().as_str()),
        (Some(Help::Hint), sample.trim())
    );
}

#[test]
fn export_version_1_with_lessons() {
    let file = import(EXPORT).unwrap();
    assert_eq!(file.export(), EXPORT.replace('\n', ""));
    assert_eq!(file.games[0].level, Some(Level::Adaptive));

    let later = import(&EXPORT.replace("\"line\"", "\"misere\"")).unwrap();
    let known: Vec<_> = later.lessons.iter().map(LessonRecord::lesson).collect();
    assert_eq!(known, [None, Some(Lesson::StopFork)]);
    assert!(import(&EXPORT.replace("\"line\"", "\"<b>\"")).is_err());
}

#[test]
fn strength_follows_the_games_of_its_own_board_in_the_order_of_their_times() {
    let other_board = format!("rules=4x3k3&{WIN}");
    let other_level = format!("vs=smart&{WIN}");
    let mut rivalry = rivalry(
        "vs=adaptive",
        &[WIN, &other_board, DRAW, &other_level, LOSS],
    );
    let shared = Aids {
        shared: true,
        ..Aids::default()
    };
    rivalry.add(&game(&format!("vs=adaptive&{WIN}"), 9, shared));
    let points: Vec<_> = rivalry.strengths().map(|it| it.points()).collect();
    assert_eq!(
        (points, rivalry.strength().points()),
        (vec![50, 70, 70, 54], 54)
    );
}

#[test]
fn a_trophy_names_its_board_and_is_not_given_for_starting_on_a_lopsided_one() {
    let games = [
        format!("vs=master&rules=5x5k3&{WIN}"),
        format!("vs=master&{DRAW}"),
        format!("vs=master&rules=3x3e&{WIN}"),
        format!("vs=easy&{WIN}"),
        format!("vs=easy&{DRAW}"),
        format!("vs=easy&rules=5x5k3&you=o&first=x&{LOSS}"),
        format!("vs=adaptive&{WIN}"),
    ]
    .map(|query| game(&query, 0, Aids::default()));
    let statistics = Statistics::of(&mut games.iter());
    for (level, feat, expected) in [
        (Level::Master, Feat::Beaten, ""),
        (Level::Master, Feat::Held, "3x3k3"),
        (Level::Novice, Feat::Beaten, "3x3k3 5x5k3"),
        (Level::Novice, Feat::Held, ""),
        (Level::Smart, Feat::Beaten, ""),
    ] {
        let boards: Vec<_> = statistics
            .boards(Variant::Classic, level, feat)
            .map(|it| it.to_string())
            .collect();
        assert_eq!(boards.join(" "), expected, "{level}");
    }
    assert_eq!(statistics.by_level.len(), 3);
    assert_eq!(
        statistics.feat(Variant::Extended, Level::Master),
        Some(Feat::Beaten)
    );
    assert_eq!(Variant::ALL.map(|it| statistics.played(it))[..3], [6, 1, 0]);
    assert_eq!(
        Variant::ALL.map(|it| statistics.next_level(it))[..3],
        [Some(Level::Beginner), None, Some(Level::Novice)]
    );
}
