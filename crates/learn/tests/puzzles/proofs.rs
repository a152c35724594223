//! Every puzzle in the file, proven without the engine and then played through it.

use std::collections::HashSet;

use noughts_board::{CellSet, Game};
use noughts_learn::puzzles::{Attempt, Puzzle, State};

use super::common::{prover::*, *};

/// Also adds every position along its solutions.
fn prove(puzzle: &Puzzle, seen: &mut HashSet<Picture>) {
    let (game, moves) = (puzzle.game(), puzzle.moves());
    assert!(!x_wins(game, moves - 1), "{game}: there is a shorter win");
    let first_moves = solutions(game, moves);
    assert!(
        (1..=2).contains(&first_moves.len()),
        "{game}: {first_moves:?}"
    );
    assert!(moves <= 4, "{game}");

    seen.insert(picture(game.position()));
    follow(game, moves, first_moves, seen);

    for first in first_moves {
        let mut attempt = Attempt::new(puzzle.clone());
        let mut cell = first;
        while play(&mut attempt, cell) != State::Solved {
            let (game, left) = (attempt.game(), attempt.moves_left());
            assert_eq!(attempt.state(), State::ToPlay, "{game}");
            assert!(!x_wins(game, left - 1), "{game}: a longer defence exists");
            cell = solutions(game, left).iter().next().unwrap();
        }
        assert_eq!((attempt.moves_left(), attempt.mistakes()), (0, 0));
    }
}

/// Adds the positions after each of the right moves and each longest defence, and so on to the end.
fn follow(game: &Game, moves: u8, right: CellSet, seen: &mut HashSet<Picture>) {
    for cell in right {
        let mut game = game.clone();
        game.play(cell).unwrap();
        for reply in game.legal_moves() {
            game.play(reply).unwrap();
            if moves == 2 {
                seen.insert(picture(game.position()));
            } else if !x_wins(&game, moves - 2) {
                seen.insert(picture(game.position()));
                follow(&game, moves - 1, solutions(&game, moves - 1), seen);
            }
            game.undo();
        }
    }
}

#[test]
fn no_puzzle_repeats_another() {
    let mut seen = HashSet::new();
    for puzzle in [dailies(), rush_puzzles()].concat() {
        assert!(
            seen.insert(picture(puzzle.game().position())),
            "{}",
            puzzle.game()
        );
    }
}

/// One test, as both claims need every solution, and finding those takes the time.
#[test]
fn every_puzzle_is_won_in_exactly_its_moves_and_no_rush_gives_a_daily_away() {
    let [daily, rush] = [dailies(), rush_puzzles()].map(|puzzles| {
        let mut seen = HashSet::new();
        for puzzle in puzzles {
            prove(&puzzle, &mut seen);
        }
        seen
    });
    assert_eq!(daily.intersection(&rush).next(), None);
}
