use std::collections::HashSet;

use noughts_board::{Mark, Outcome, Position};

use super::common::{cells, read};

#[test]
fn the_first_plies_have_the_known_numbers_of_positions() {
    let mut positions = HashSet::from([read("").unwrap().position().clone()]);
    for known in [7, 49, 238, 1_120, 4_263, 16_422, 54_859] {
        let next = |position: &Position| {
            let moves = position.legal_moves().iter();
            Vec::from_iter(moves.map(|cell| position.after(cell).unwrap()))
        };
        positions = positions.iter().flat_map(next).collect();
        assert_eq!(positions.len(), known);
    }
}

#[test]
fn a_game_can_be_typed_as_cells_columns_or_numbers() {
    for typed in [
        "d6 d5 c6",
        "d d c",
        "D,d;C",
        "ddc",
        "443",
        "4 4 3",
        "1. d 4 2. C6!",
        "44 c 1-0",
    ] {
        assert_eq!(
            read(typed).unwrap().to_string(),
            "gravity d6 d5 c6",
            "{typed}"
        );
    }
}

#[test]
fn a_move_that_cannot_be_made_is_told_why() {
    for (typed, cause) in [
        ("4444444", "move 7, \"4\", is illegal: column d is full"),
        ("dddddd d3", "move 7, \"d3\", is illegal: column d is full"),
        (
            "d d3",
            "move 2, \"d3\", is illegal: a mark would float there, as it falls to d5",
        ),
        ("d d6", "move 2, \"d6\", is illegal: that cell is taken"),
        (
            "h6",
            "move 1, \"h6\", is illegal: that cell is not on the board",
        ),
        ("448", "move 3, \"8\", is not a cell"),
        ("4453.", "move 1, \"4453.\", is not a cell"),
        (
            "12121212",
            "move 8, \"2\", is illegal: the game is already over",
        ),
    ] {
        let error = read(typed).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn four_or_more_win_in_any_direction_and_a_full_board_draws() {
    for (moves, line) in [
        ("abababa", "a3 a4 a5 a6"),
        ("aabbddeec", "a6 b6 c6 d6 e6"),
        ("bccdeddeeae", "b6 c5 d4 e3"),
        ("feedcddccgc", "f6 e5 d4 c3"),
    ] {
        let game = read(moves).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)), "{moves}");
        assert_eq!(game.winning_lines()[0].cells, cells(line));
    }
    let full = read("aaaaaabbbbbbcccccceddddddeeeeeffffffgggggg").unwrap();
    assert_eq!(full.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_threat_is_a_cell_that_can_be_reached_and_a_fork_makes_two() {
    let threats = |moves| read(moves).unwrap().position().threats().cells;
    assert_eq!(threats("ccdde"), cells("b6 f6"));
    assert_eq!(threats("abcagbgc"), cells(""));
    assert_eq!(read("ccdd").unwrap().position().forks(), cells("b6 e6"));
}
