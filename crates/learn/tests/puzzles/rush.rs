use std::collections::HashSet;

use noughts_board::Cell;
use noughts_games::DEFAULT_RULES;
use noughts_learn::puzzles::{Ending, MoveError, Pace, Resumption, Rush, RushLog, State};
use noughts_search::Progress;

use super::common::{prover::solutions, *};

const START: u64 = 1_800_000_000_000;

fn rush(pace: Pace, seed: u64) -> Rush {
    Rush::new(&file(), pace, seed, START).unwrap()
}

fn step(rush: &mut Rush) -> Progress<State> {
    rush.step(2000, &*noughts_games::opponent(DEFAULT_RULES))
}

fn resume(log: &RushLog, now: u64) -> Option<Rush> {
    let mut resumption = Resumption::new(&file(), log.clone());
    while resumption.step(300, &*noughts_games::opponent(DEFAULT_RULES)) == Progress::Working {}
    resumption.finish(now)
}

fn a_move(rush: &Rush, is_right: bool) -> Cell {
    let game = rush.attempt().game();
    let right = solutions(game, rush.attempt().moves_left());
    let mut moves = game.legal_moves().iter();
    moves
        .find(|&cell| right.contains(cell) == is_right)
        .unwrap()
}

/// Solves or misses the puzzle on the board, and goes on.
fn answer(rush: &mut Rush, is_right: bool, now: u64) {
    while rush.attempt().state() == State::ToPlay {
        rush.play(a_move(rush, is_right), now).unwrap();
        while step(rush) == Progress::Working {}
    }
    // A step too many must not count the result again.
    let _ = step(rush);
    rush.advance();
}

#[test]
fn puzzles_get_harder_and_never_repeat_until_none_is_left() {
    let mut rush = rush(Pace::Untimed, 1);
    let (mut seen, mut lengths) = (HashSet::new(), Vec::new());
    while rush.ending().is_none() {
        let puzzle = rush.attempt().puzzle();
        assert!(seen.insert(puzzle.to_string()));
        lengths.push(puzzle.moves());
        answer(&mut rush, true, u64::MAX);
    }
    assert!(lengths.is_sorted());
    assert_eq!((lengths.first(), lengths.last()), (Some(&1), Some(&4)));
    assert_eq!(
        (rush.ending(), rush.time_left()),
        (Some(Ending::Cleared), None)
    );
    assert_eq!(rush.score() as usize, seen.len());
}

#[test]
fn the_seed_settles_the_order() {
    let first = |seed| rush(Pace::Timed, seed).attempt().puzzle().to_string();
    assert_eq!(first(7), first(7));
    assert!((0..40).map(first).collect::<HashSet<_>>().len() > 20);
}

#[test]
fn three_mistakes_end_it_and_are_kept_for_review() {
    let mut rush = rush(Pace::Timed, 2);
    let mut starts = Vec::new();
    for is_right in [true, false, true, false, false] {
        assert_eq!(rush.ending(), None);
        starts.extend((!is_right).then(|| rush.attempt().game().clone()));
        answer(&mut rush, is_right, START + 1000);
    }
    rush.tick(START + 500_000);
    assert_eq!(
        (rush.ending(), rush.score()),
        (Some(Ending::ThreeMistakes), 2)
    );
    assert_eq!((rush.time_left(), rush.missed().len()), (Some(179_000), 3));
    for (missed, start) in rush.missed().iter().zip(starts) {
        assert_eq!(missed.puzzle.game(), &start);
        assert_eq!(missed.game.moves().len(), start.moves().len() + 2);
    }
}

#[test]
fn the_clock_is_right_after_a_hidden_tab() {
    let mut rush = rush(Pace::Timed, 3);
    rush.tick(START + 100_000);
    assert_eq!(rush.time_left(), Some(80_000));
    answer(&mut rush, true, START + 179_999);
    let late = rush.play(a_move(&rush, true), START + 180_000);
    assert_eq!(late, Err(MoveError::NotYourTurn));
    assert_eq!((rush.ending(), rush.score()), (Some(Ending::TimeUp), 1));
}

#[test]
fn a_clock_set_back_gives_no_time_back() {
    let mut rush = rush(Pace::Timed, 4);
    for now in [START + 60_000, START - 3_600_000, START - 3_590_000] {
        rush.tick(now);
    }
    assert_eq!(rush.time_left(), Some(110_000));
}

#[test]
fn a_puzzle_cannot_be_skipped() {
    let mut rush = rush(Pace::Timed, 5);
    let puzzle = rush.attempt().puzzle().clone();
    rush.advance();
    assert_eq!(rush.attempt().puzzle(), &puzzle);
}

#[test]
fn stopping_keeps_the_score_and_the_missed_puzzles() {
    let mut rush = rush(Pace::Timed, 6);
    answer(&mut rush, true, START);
    answer(&mut rush, false, START);
    rush.stop();
    rush.tick(START + Rush::MILLISECONDS);
    assert_eq!(
        (rush.ending(), rush.score(), rush.missed().len()),
        (Some(Ending::Stopped), 1, 1)
    );
}

#[test]
fn a_run_is_taken_up_from_its_log_at_any_moment() {
    let seen = |rush: &Rush| {
        let attempt = (rush.attempt().game().clone(), rush.attempt().state());
        let standing = (rush.score(), rush.time_left(), rush.ending());
        (attempt, standing, rush.missed().to_vec(), rush.log())
    };
    for pace in [Pace::Timed, Pace::Untimed] {
        let mut rush = rush(pace, 3);
        for is_right in [true, false, true, true, true, false, true, false] {
            while rush.attempt().state() == State::ToPlay {
                rush.play(a_move(&rush, is_right), START + 5).unwrap();
                let early = rush.log();
                while step(&mut rush) == Progress::Working {}
                for log in [early, rush.log()] {
                    let resumed = resume(&log, START + 5).unwrap();
                    assert_eq!(seen(&resumed), seen(&rush));
                }
            }
            rush.advance();
        }
        assert_eq!(rush.ending(), Some(Ending::ThreeMistakes));
    }
    let log = rush(Pace::Timed, 3).log();
    let later = |time| resume(&log, START + time).unwrap();
    assert_eq!(later(60_000).time_left(), Some(120_000));
    assert_eq!(later(Rush::MILLISECONDS).ending(), Some(Ending::TimeUp));
    let moves = vec![Vec::new(); 2];
    assert!(resume(&RushLog { moves, ..log }, START).is_none());
}
