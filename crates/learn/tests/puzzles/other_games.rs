//! The rushes of the games that have no daily.

use std::{collections::HashSet, fs, thread};

use noughts_board::CellSet;
use noughts_games::Variant;
use noughts_learn::puzzles::{
    Answer, Attempt, Date, FileError, Pace, Puzzle, PuzzleFile, Rush, State,
};
use noughts_search::{Goal, Inquiry, MoveValue, Progress, Value};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::common::{by_rules::*, *};

/// How many of a puzzle's wrong first moves are put to the judge.
const WRONG_MOVES: usize = 12;

fn files() -> impl Iterator<Item = (Variant, PuzzleFile)> {
    let read = |game: Variant| {
        let path = format!("../games/{}/assets/{}", game.name(), PuzzleFile::name(game));
        (game, fs::read_to_string(path).unwrap().parse().unwrap())
    };
    PuzzleFile::games()
        .filter(|&it| it != Variant::default())
        .map(read)
}

#[test]
fn each_game_has_500_unlike_puzzles_that_get_longer() {
    assert_eq!(files().count(), 3);
    for (game, file) in files() {
        let puzzles = file.rush_pool().unwrap().concat();
        let pictures: HashSet<_> = puzzles
            .iter()
            .map(|it| picture(it.game().position()))
            .collect();
        assert!(
            puzzles.len() >= 500 && pictures.len() == puzzles.len(),
            "{game:?}"
        );
        assert!(
            puzzles
                .iter()
                .all(|it| it.game().rules() == game.usual_rules())
        );
        let lengths: Vec<_> = puzzles.iter().map(Puzzle::moves).collect();
        assert!(lengths.is_sorted() && lengths[0] == 1 && lengths.last() == Some(&5));
        assert_eq!(Rush::new(&file, Pace::Timed, 0, 0).unwrap().game(), game);
        assert_eq!(file.daily(Date::FIRST_DAILY), Err(FileError::Incomplete));
    }
}

/// An import refuses a higher score than a classic run can reach.
#[test]
fn every_games_run_is_as_long() {
    let shape = |file: PuzzleFile| {
        let grades = file.rush_pool().unwrap();
        (grades.len(), grades.last().unwrap().len())
    };
    files().for_each(|(_, own)| assert_eq!(shape(own), shape(file())));
}

/// The first moves that win in time. None wins sooner.
fn solutions(puzzle: &Puzzle) -> CellSet {
    let (game, moves, legal) = (puzzle.game(), puzzle.moves(), puzzle.game().legal_moves());
    if !game.rules().is_on_paper() {
        assert!(!can_win(game.position(), moves - 1), "{puzzle}");
        return legal
            .iter()
            .filter(|&it| wins(game.position(), it, moves))
            .collect();
    }
    let mut inquiry = Inquiry::new(game, &*noughts_games::opponent(game.rules()));
    inquiry.pursue(Goal::Wins(legal, moves - 1), u64::MAX);
    while inquiry.step(u32::MAX) == Progress::Working {}
    let check = |found: MoveValue| {
        assert_eq!(found.distance, Some((2 * moves - 1).into()), "{puzzle}");
        assert!(
            wins_with_help(&mut game.clone(), found.cell, moves),
            "{puzzle}"
        );
        found.cell
    };
    inquiry
        .moves()
        .filter(|it| it.value == Value::Win)
        .map(check)
        .collect()
}

fn prove(puzzle: &Puzzle) {
    let (game, right) = (puzzle.game(), solutions(puzzle));
    assert!((1..=2).contains(&right.len()), "{puzzle}: {right:?}");
    let wrong = game.legal_moves() - right;
    for cell in right
        .iter()
        .chain(wrong.iter().step_by(wrong.len().div_ceil(WRONG_MOVES)))
    {
        let state = play(&mut Attempt::new(puzzle.clone()), cell);
        assert_eq!(
            matches!(state, State::Wrong(_)),
            wrong.contains(cell),
            "{puzzle}: {cell}"
        );
    }
    // The answer wins as soon as it can, so only the longest defence makes it last.
    let (mut answer, opponent) = (
        Answer::new(puzzle.clone()),
        noughts_games::opponent(game.rules()),
    );
    while !matches!(
        answer.step(500, &*opponent),
        Progress::Done(State::Solved | State::Wrong(_))
    ) {}
    let attempt = answer.attempt();
    assert_eq!(
        (attempt.state(), attempt.moves_left()),
        (State::Solved, 0),
        "{puzzle}"
    );
}

#[test]
fn a_puzzle_of_each_grade_is_won_in_exactly_its_moves() {
    let mut random = Pcg32::seed_from_u64(1);
    for grade in files().flat_map(|(_, file)| file.rush_pool().unwrap()) {
        prove(&grade[random.random_range(0..grade.len())]);
    }
}

#[test]
#[ignore = "it takes minutes, so scripts/test-release runs it"]
fn every_puzzle_is_won_in_exactly_its_moves() {
    let prove_all = |game: Variant, file: PuzzleFile| {
        for (grade, number) in file.rush_pool().unwrap().iter().zip(1..) {
            grade.iter().for_each(prove);
            println!("{game:?}: grade {number} is proven");
        }
    };
    thread::scope(|scope| {
        files().for_each(|(game, file)| _ = scope.spawn(move || prove_all(game, file)))
    });
}
