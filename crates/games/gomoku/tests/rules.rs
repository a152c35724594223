use noughts_board::{Cell, CellSet, Game, Line, Mark, Outcome, Rules};
use noughts_gomoku::{Gomoku, RULES};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64;

/// For O, far from each other and from every line in these tests.
const IDLE: [&str; 7] = ["c13", "e14", "g13", "i14", "c11", "m3", "k2"];

fn read(moves: &str) -> Game {
    Game::from_moves(RULES, Mark::X, moves).unwrap()
}

/// X plays these, and O is to move.
fn crosses(names: &str) -> Game {
    let pairs = names.split(' ').zip(IDLE);
    let mut moves: Vec<_> = pairs.flat_map(|(own, idle)| [own, idle]).collect();
    moves.pop();
    read(&moves.join(" "))
}

fn cells(names: &str) -> CellSet {
    let named = names.split_whitespace().map(|name| name.parse().unwrap());
    named.collect()
}

#[test]
fn the_rule_set_has_two_spellings() {
    for word in ["gomoku", "15x15k5", "15×15K5", "15x15"] {
        assert_eq!(Rules::read(word, &[&Gomoku]), Ok(RULES), "{word}");
    }
    for word in ["15x15k4", "15x15k5e", "19x19k5"] {
        assert!(Rules::read(word, &[&Gomoku]).is_err(), "{word}");
    }
    let game = Game::read("15x15k5 A1 o15", &[&Gomoku]).unwrap();
    assert_eq!(game.to_string(), "gomoku a1 o15");
    assert_eq!(game.legal_moves().len(), 223);
}

#[test]
fn five_or_more_win_up_to_every_edge() {
    for line in [
        "a1 b1 c1 d1 e1",
        "k15 l15 m15 n15 o15",
        "a11 a12 a13 a14 a15",
        "o1 o2 o3 o4 o5",
        "k11 l12 m13 n14 o15",
        "e1 d2 c3 b4 a5",
        "f8 g8 h8 j8 k8 i8",
        "e8 f8 g8 i8 j8 k8 h8",
    ] {
        let game = crosses(line);
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)), "{line}");
        let lines = Vec::from_iter(game.winning_lines().iter().map(|it| it.cells));
        assert_eq!(lines, [cells(line)]);
    }
}

#[test]
fn no_line_wraps_round_an_edge() {
    for marks in ["m4 n4 o4 a5 b5", "m4 n5 o6 a8 b9", "c4 b5 a6 o6 n7"] {
        let game = crosses(marks);
        assert_eq!(game.outcome(), None, "{marks}");
        assert_eq!(game.position().threats().cells, CellSet::EMPTY, "{marks}");
        assert_eq!(game.position().shapes(), [], "{marks}");
    }
}

#[test]
fn a_full_board_without_a_line_is_drawn() {
    let is_cross = |cell: &Cell| (cell.column() + 2 * cell.row()) % 4 < 2;
    let (own, others): (Vec<_>, Vec<_>) = RULES.cells().iter().partition(is_cross);
    let mut game = read("");
    for ply in 0..225 {
        game.play([&own, &others][ply % 2][ply / 2]).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn fours_and_open_threes_are_found_once_each() {
    for (marks, gaps) in [
        ("f8 g8 h8 i8", "e8 j8"),
        ("f8 g8 h8 j8", "i8"),
        ("a1 b2 c3 d4", "e5"),
        ("h6 h7 h8", "h4 h5 h9 h10"),
        ("f10 g9 i7", "e11 h8 j6"),
        ("b8 c8 d8", "a8 e8 f8"),
    ] {
        let game = crosses(marks);
        let [shape] = game.position().shapes()[..] else {
            panic!("{marks} is one shape");
        };
        assert_eq!((shape.marks, shape.gaps), (cells(marks), cells(gaps)));
        let wins = if shape.is_four() { gaps } else { "" };
        assert_eq!(game.position().threats().cells, cells(wins));
    }
    for closed in ["a8 a1 b8 a3 c8", "g8 f8 h8 a1 i8", "g8 e8 h8 k8 i8"] {
        assert_eq!(read(closed).position().shapes(), [], "{closed}");
    }
}

#[test]
fn a_fork_makes_an_open_four_or_two_fours_and_leaves_no_win() {
    for (moves, forks) in [
        ("g8 a1 h8 a3 i8 a5", "f8 j8"),
        ("g8 f8 h8 a3 i8 a5", ""),
        ("g8 f8 h8 j4 i8 a1 j5 a3 j6 a5 j7 a7", "j8"),
        ("g8 a1 h8 a2 i8 a3 o15 a4", ""),
    ] {
        assert_eq!(read(moves).position().forks(), cells(forks), "{moves}");
    }
}

#[test]
fn the_quick_answers_are_those_of_trying_every_move() {
    let (mut dice, mut forks) = (Pcg64::seed_from_u64(1), 0);
    for _ in 0..20 {
        let mut game = read("");
        while let Some(cell) = game.legal_moves().iter().choose(&mut dice) {
            let (position, legal) = (game.position(), game.legal_moves());
            let after = |cell| position.after(cell).unwrap();
            let wins = |&cell: &Cell| matches!(after(cell).outcome(), Some(Outcome::Win(_)));
            let winning: CellSet = legal.iter().filter(wins).collect();
            assert_eq!(position.winning_moves(), winning, "{game}");
            let is_fork = |&cell: &Cell| {
                after(cell).threats().cells.len() > 1 && after(cell).winning_moves().is_empty()
            };
            if winning.is_empty() {
                let forking: CellSet = legal.iter().filter(is_fork).collect();
                assert_eq!(position.forks(), forking, "{game}");
                forks += forking.len();
            }
            game.play(cell).unwrap();
        }
    }
    assert!(forks > 100);
}

#[test]
fn a_nudge_moves_each_cell_and_loses_those_that_leave_the_board() {
    let backwards = Line::DIRECTIONS.map(|(right, down)| (-right, -down));
    for (right, down) in [&Line::DIRECTIONS[..], &backwards, &[(0, 0)]].concat() {
        for cell in RULES.cells() {
            let moved = CellSet::from_iter(cell.offset(right, down));
            assert_eq!(CellSet::EMPTY.with(cell).nudged(right, down), moved);
        }
    }
}
