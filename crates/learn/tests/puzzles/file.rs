use std::collections::HashSet;

use noughts_learn::puzzles::{Date, Ending, FileError, Pace, PuzzleFile, Rush};

use super::common::*;

/// If this fails, put the puzzles back: people on different releases must get the same one.
/// The samples and the checksum are those of the release 0c9f71e.
#[test]
fn no_dates_puzzle_ever_changes() {
    let file = file();
    for (day, line) in [
        ("2026-11-30", "3x3k3 2 c3 a1 b1 c2"),
        (
            "2027-01-02",
            "6x5k4 4 d3 a3 c3 d4 f2 c2 c4 a5 f4 e2 f1 f3 c5",
        ),
        ("2028-04-13", "6x5k4 3 b2 b1 a2 f2 b4 c4 c2 d2"),
        ("2029-12-02", "6x6k4 4 c2 e4 e3 c3 b4 d2 c5"),
        ("2029-12-09", "6x6k4 4 c1 d5 b2 c3 b4 d2 b1 b3 f6 d1 d3 d6"),
    ] {
        assert_eq!(file.daily(date(day)).unwrap().to_string(), line);
    }
    let mut checksum: u64 = 0xcbf2_9ce4_8422_2325;
    for date in (0..4000).map(|day| Date::FIRST_DAILY.add_days(day)) {
        let puzzle = file.daily(date).unwrap();
        let game = puzzle.game();
        for byte in format!("{date} {} {} {game}\n", puzzle.moves(), game.first()).bytes() {
            checksum = (checksum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(checksum, 10_422_945_717_028_537_565);
}

#[test]
fn three_years_pass_before_the_dailies_come_round() {
    let (file, first) = (file(), Date::FIRST_DAILY);
    assert_eq!((first, first.weekday()), (date("2026-11-30"), 0));
    let again = first.add_days(PuzzleFile::DAILIES as i32);
    assert!(again > date("2029-11-30"));
    assert_eq!(file.daily(again), file.daily(first));
    assert_eq!(
        file.daily(first.add_days(-1)),
        Err(FileError::BeforeFirstDaily)
    );
    assert!(file.daily(date("9999-12-31")).is_ok());
}

#[test]
fn each_week_gets_harder_even_past_the_end() {
    let file = file();
    for date in (0..2500).map(|day| Date::FIRST_DAILY.add_days(day)) {
        let expected = [2, 2, 3, 3, 4, 4, 4][usize::from(date.weekday())];
        assert_eq!(file.daily(date).unwrap().moves(), expected, "{date}");
    }
}

#[test]
fn every_four_weeks_have_several_boards_and_both_modes() {
    for weeks in dailies().windows(28) {
        let sets: HashSet<_> = weeks.iter().map(|puzzle| puzzle.game().rules()).collect();
        let extended = sets.iter().filter(|rules| rules.can_repeat()).count();
        assert!(extended >= 3 && sets.len() - extended >= 3, "{sets:?}");
    }
}

#[test]
fn puzzles_are_written_as_they_are_read() {
    let written: Vec<_> = dailies().iter().map(ToString::to_string).collect();
    assert!(TEXT.lines().skip(1).take(written.len()).eq(written));
    let with_crlf: PuzzleFile = TEXT.replace('\n', "\r\n").parse().unwrap();
    assert_eq!(with_crlf.rush_pool(), file().rush_pool());
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let error = |text: &str| text.parse::<PuzzleFile>().unwrap_err();
    for foreign in ["", "<!DOCTYPE html>", &TEXT.replacen(" 2", " 1", 1)] {
        assert_eq!(error(foreign), FileError::Foreign);
    }
    let first = TEXT.lines().nth(1).unwrap();
    for incomplete in [
        &TEXT[..100],
        &TEXT[..TEXT.len() - 10],
        &TEXT.replacen(&format!("{first}\n"), "", 1),
        &TEXT.replace("\nend\n", "\nrush\nend\n"),
    ] {
        assert_eq!(error(incomplete), FileError::Incomplete);
    }
}

#[test]
fn a_damaged_line_spoils_only_its_own_puzzle() {
    let first = TEXT.lines().nth(1).unwrap();
    let won = "3x3k3 2 a1 a2 b1 b2 c1";
    for bad in [
        "",
        "3x3k3 ",
        "5x5k4 2  ",
        "9x9 2 a1",
        "3x3k3 0 a1",
        "3x3k3 2 a1 a1",
        "3x3k3 2 é",
        "3x3k3 2 a1  b1",
        won,
    ] {
        let file: PuzzleFile = TEXT.replacen(first, bad, 1).parse().unwrap();
        let damaged = Err(FileError::Damaged { line: 2 });
        assert_eq!(file.daily(Date::FIRST_DAILY), damaged, "{bad}");
        assert!(file.daily(Date::FIRST_DAILY.add_days(1)).is_ok());
        assert!(Rush::new(&file, Pace::Timed, 0, 0).is_ok());
    }
}

#[test]
fn a_rush_passes_over_a_damaged_line() {
    let (good, bad) = ("3x3k3 1 a1 a2 b1 b2", "3x3k3 1 z9");
    let text = [
        PuzzleFile::HEADER,
        "rush",
        bad,
        "rush",
        good,
        "rush",
        bad,
        "end",
    ]
    .join("\n");
    let mut rush = Rush::new(&text.parse().unwrap(), Pace::Timed, 0, 0).unwrap();
    rush.play("c1".parse().unwrap(), 0).unwrap();
    rush.advance();
    assert_eq!((rush.score(), rush.ending()), (1, Some(Ending::Cleared)));
}
