use noughts_learn::puzzles::{Date, Pace, PuzzleFile};
use noughts_saves::{ImportError, PuzzleId, Records};

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;
/// Noon UTC on 2026-12-29.
const NOW: u64 = 1_798_545_600_000;
const IN_2028: u64 = 1_830_384_000_000;

fn game(id: &str, at: u64) -> String {
    format!(
        r#"{{"id":"{id}","at":{at},"rules":"3x3k3","vs":"smart","you":"x","first":"x",
        "moves":"a1,a2,b1,b2,c1","result":"win","aids":{{"undo":false,"hints":false,"shared":false}}}}"#
    )
}

/// As the app records a game of one minute.
fn played(at: u64) -> String {
    game(&format!("{:x}-5f", at - 60_000), at)
}

fn puzzle(id: &str, at: u64, score: u32, mistakes: u32) -> String {
    format!(r#"{{"id":"{id}","at":{at},"score":{score},"mistakes":{mistakes}}}"#)
}

/// The times of the games, then of the puzzles.
fn import(games: &[String], puzzles: &[String], now: u64) -> Result<Vec<u64>, ImportError> {
    let (games, puzzles) = (games.join(","), puzzles.join(","));
    let file =
        format!(r#"{{"version":1,"app":"noughts","games":[{games}],"puzzles":[{puzzles}]}}"#);
    let Records { games, puzzles, .. } = Records::import(&file, now)?;
    let games = games.iter().map(|game| game.at());
    Ok(games.chain(puzzles.iter().map(|each| each.at)).collect())
}

#[test]
fn the_samples_open_unchanged_even_where_the_clock_was_reset() {
    for sample in [
        include_str!("fixtures/export-1.json"),
        include_str!("fixtures/export-1-puzzles.json"),
    ] {
        for now in [NOW, 0, HOUR, 1_000_000_000_000] {
            let records = Records::import(sample, now).unwrap();
            assert_eq!(records.export(), sample.replace('\n', ""));
        }
    }
}

#[test]
fn a_time_more_than_a_week_ahead_is_refused() {
    let soon = NOW + 7 * DAY;
    assert_eq!(import(&[game("a", soon)], &[], NOW), Ok(vec![soon]));
    for at in [soon + 1, IN_2028, IN_2028 / 1000, NOW * 1000] {
        let games = [played(NOW), game(&format!("{NOW:x}-1"), at)];
        assert_eq!(
            import(&games, &[], NOW),
            Err(ImportError::FutureGame { number: 2 })
        );
    }
    for (at, now) in [(IN_2028, NOW), (u64::MAX, 0)] {
        let refusal = ImportError::FuturePuzzle(PuzzleId::Rush(Default::default(), Pace::Timed));
        assert_eq!(
            import(&[], &[puzzle("rush-timed", at, 5, 3)], now),
            Err(refusal)
        );
    }
}

#[test]
fn no_clock_is_believed_that_says_2099() {
    const IN_2099: u64 = 4_070_908_800_000;
    let online = game(&format!("online-CDF234-0-{IN_2099}-x"), IN_2099);
    for game in [played(IN_2099), online, game("a", IN_2099 / 1000)] {
        let refusal = ImportError::FutureGame { number: 2 };
        assert_eq!(import(&[played(NOW), game], &[], NOW), Err(refusal));
    }
}

#[test]
fn an_id_counts_once() {
    let games = [game("a", 5), game("b", 6), game("a", 9), game("a", 7)];
    let rushes = [(1, 4), (2, 8), (3, 6)].map(|(at, score)| puzzle("rush-timed", at, score, 0));
    assert_eq!(import(&games, &rushes, NOW), Ok(vec![9, 6, 2]));
}

#[test]
fn times_in_seconds_are_converted() {
    let (games, puzzles) = (
        [game("19a-5f", NOW / 1000)],
        [puzzle("2026-12-29", NOW / 1000, 1, 0)],
    );
    for now in [NOW, HOUR] {
        assert_eq!(import(&games, &puzzles, now), Ok(vec![NOW, NOW]));
    }
}

#[test]
fn what_a_wrong_clock_really_recorded_is_kept() {
    // The second is three weeks after a reset, and looks like seconds.
    for at in [HOUR, NOW / 1000, 60 * DAY, IN_2028] {
        let online = game(&format!("online-CDF234-0-{at}-x"), at);
        for game in [played(at), online] {
            assert_eq!(import(&[game], &[], NOW), Ok(vec![at]));
        }
    }
    for (at, now) in [(HOUR, NOW), (HOUR, HOUR), (60 * DAY, NOW)] {
        assert_eq!(
            import(&[], &[puzzle("2026-11-30", at, 1, 0)], now),
            Ok(vec![at])
        );
    }
    let daily = puzzle("2028-01-02", IN_2028, 1, 0);
    assert_eq!(
        import(&[played(IN_2028)], &[daily], NOW),
        Ok(vec![IN_2028; 2])
    );
}

#[test]
fn a_daily_must_be_out_somewhere() {
    let tomorrow: Date = "2026-12-30".parse().unwrap();
    let solved = |at, now| import(&[], &[puzzle("2026-12-30", at, 1, 0)], now);
    let (out, before) = (NOW - 2 * HOUR, NOW - 2 * HOUR - 1);
    assert_eq!(
        solved(before, before),
        Err(ImportError::EarlyDaily(tomorrow))
    );
    assert!(solved(out, before).is_ok() && solved(before, out).is_ok());
}

#[test]
fn scores_and_mistakes_must_be_possible() {
    let file: PuzzleFile = include_str!("../../games/classic/assets/classic-puzzles.txt")
        .parse()
        .unwrap();
    let grades = file.rush_pool().unwrap();
    let dealt = (3 * (grades.len() - 1) + grades.last().unwrap().len()) as u32;
    for (id, score, mistakes, fault) in [
        ("rush-untimed", dealt, 0, None),
        ("rush-timed", 0, 3, None),
        ("2026-12-01", 1, 500, None),
        ("rush-untimed", dealt, 1, Some("score")),
        ("rush-timed", 4_000_000_000, 0, Some("score")),
        ("rush-untimed-gravity", dealt, 1, Some("score")),
        ("rush-timed", 5, 4, Some("mistakes")),
        ("2026-12-01", 0, 0, Some("score")),
        ("2026-12-01", 2, 0, Some("score")),
        ("2026-12-01", 1, 4_000_000_000, Some("mistakes")),
    ] {
        let refusal = import(&[], &[puzzle(id, NOW, score, mistakes)], NOW).err();
        let id = id.to_owned().try_into().unwrap();
        assert_eq!(
            refusal,
            fault.map(|member| ImportError::ImpossiblePuzzle { id, member })
        );
    }
}
