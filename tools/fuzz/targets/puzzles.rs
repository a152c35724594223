//! The puzzle file. The input is tried as all of it, and as the lines of a rush.

#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts_learn::puzzles::{Attempt, Date, Pace, Puzzle, PuzzleFile, Rush};

fuzz_target!(|text: &str| {
    check_file(text);
    check_file(&with_rush(text));
});

fn with_rush(lines: &str) -> String {
    format!("{}\nrush\n{lines}\nend\n", PuzzleFile::HEADER)
}

fn check_file(text: &str) {
    let Ok(file) = text.parse::<PuzzleFile>() else {
        return;
    };
    let rush = Rush::new(&file, Pace::Timed, 1, 0);
    assert!(rush.is_ok() || file.rush_pool().is_err());
    let first = rush.map(|rush| rush.attempt().puzzle().clone());
    for puzzle in [first, file.daily(Date::FIRST_DAILY)].into_iter().flatten() {
        check_puzzle(puzzle);
    }
}

fn check_puzzle(puzzle: Puzzle) {
    let file: PuzzleFile = with_rush(&puzzle.to_string()).parse().unwrap();
    assert_eq!(file.rush_pool(), Ok(vec![vec![puzzle.clone()]]));

    // The file's claim of a win is taken on trust, so judging must survive a false one.
    let mut attempt = Attempt::new(puzzle);
    for cell in attempt.game().legal_moves().iter().take(3) {
        _ = attempt.play(cell);
        attempt.step(500, &*noughts_games::opponent(attempt.game().rules()));
        attempt.retry();
    }
}
