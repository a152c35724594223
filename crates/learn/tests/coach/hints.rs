//! Each reason is checked with the rules and plain minimax alone.

use std::{collections::HashSet, mem::discriminant};

use noughts_board::{Cell, CellSet, Game};
use noughts_learn::coach::{Hint, HintSearch, Reason, threats};
use noughts_search::Value;

use super::common::{plain::Plain, *};

/// The cells on which the side that has just moved could win next, and their lines.
fn next_wins(game: &Game) -> (CellSet, CellSet) {
    let (position, k) = (game.position(), game.rules().k());
    let leaving = |side| CellSet::from_iter(position.vanishing(side));
    let (mover, waiter) = (position.turn(), position.turn().other());
    let kept = position.marks(waiter) - leaving(waiter);
    let open = position.empty_cells() | leaving(mover);
    let (mut cells, mut lines) = (CellSet::EMPTY, CellSet::EMPTY);
    for start in game.rules().cells() {
        for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: CellSet = (0..k as i8)
                .filter_map(|n| start.offset(n * right, n * down))
                .collect();
            if (line & kept).len() == usize::from(k - 1) && (line & open).len() == 1 {
                (cells, lines) = (cells | line & open, lines | line);
            }
        }
    }
    (cells, lines)
}

fn is_fork(game: &Game, cell: Cell) -> bool {
    let next = after(game, cell);
    Plain::new(game).distance(cell, 3) == Some(3) && next_wins(&next).0.len() >= 2
}

fn allows_fork(game: &Game, cell: Cell) -> bool {
    let next = after(game, cell);
    next.legal_moves().iter().any(|reply| is_fork(&next, reply))
}

/// `horizon` is how many plies minimax looks ahead; `complete`, whether no win takes longer.
fn check(game: &Game, hint: Hint, horizon: u16, complete: bool) {
    let Hint { cell, lines, .. } = hint;
    let mut plain = Plain::new(game);
    let moves = game.legal_moves().iter();
    let all: Vec<_> = moves.map(|cell| plain.distance(cell, horizon)).collect();
    let own = plain.distance(cell, horizon);
    let wins = |plies: &Option<u16>| plies.is_some_and(|plies| plies % 2 == 1);
    let loses = |plies: &Option<u16>| plies.is_some_and(|plies| plies % 2 == 0);
    let is_beyond = own.is_none() && !complete;

    let keeps_value = match hint.value {
        Value::Win => wins(&own) || is_beyond,
        Value::Draw => own.is_none() && !all.iter().any(wins),
        Value::Loss => all.iter().all(|d| loses(d) || d.is_none() && !complete),
        Value::Unknown => is_beyond && !all.iter().any(wins),
    };
    assert!(keeps_value, "{game}: {hint:?}");

    let next = after(game, cell);
    let is_true = match hint.reason {
        Reason::WinsNow => {
            let won = next.winning_lines();
            own == Some(1) && lines == won.iter().flat_map(|line| line.cells).collect()
        }
        Reason::Forks => is_fork(game, cell) && lines == next_wins(&next).1,
        Reason::Blocks => {
            let (threatened, their_lines) = next_wins(game);
            threatened.contains(cell) && lines == their_lines && own != Some(2)
        }
        Reason::WinsIn(moves) => {
            let plies = 2 * u16::from(moves) - 1;
            own == (plies <= horizon).then_some(plies) && hint.value == Value::Win
        }
        Reason::ForcesWin => hint.value == Value::Win,
        Reason::StopsFork => {
            let theirs = game.position().marks(game.position().turn().other());
            let k = usize::from(game.rules().k());
            !allows_fork(game, cell)
                && game.legal_moves().iter().any(|c| allows_fork(game, c))
                && lines.len() > k
                && (lines & theirs).len() >= k - 2
        }
        Reason::KeepsDraw => hint.value == Value::Draw,
        Reason::LongestDefence => {
            hint.value == Value::Loss && (is_beyond || all.iter().all(|d| d.is_some() && *d <= own))
        }
        Reason::Lost => hint.value == Value::Loss,
        Reason::Favourite => hint.value == Value::Unknown,
        // These boards have no shapes.
        Reason::MakesOpenFour
        | Reason::BlocksFour
        | Reason::StopsOpenThree
        | Reason::MakesFour
        | Reason::MakesOpenThree => false,
    };
    assert!(is_true, "{game}: {hint:?}");
}

#[test]
fn every_reason_is_true_on_random_positions() {
    let mut reasons = HashSet::new();
    for (rules, plies, games, horizon, complete) in [
        ("3x3k3", 0..9, 200, 9, true),
        ("4x3k3", 2..11, 100, 12, true),
        ("4x4k4", 7..15, 60, 10, true),
        ("5x4k4", 10..18, 60, 10, true),
        ("3x3k3e", 4..20, 100, 11, false),
        ("3x3k3e4", 5..20, 100, 11, true),
        ("4x4k4e", 6..20, 30, 5, false),
        ("5x5k4", 4..16, 30, 5, false),
        ("5x5k4e", 5..20, 16, 5, false),
        ("6x6k4e6", 5..20, 20, 4, false),
        ("8x8k4", 4..16, 10, 3, false),
    ] {
        for (seed, plies) in (0..games).zip(plies.cycle()) {
            let game = random_game(rules, plies, seed % 3 > 0, seed);
            let hint = hint(&game);
            check(&game, hint, horizon, complete);
            reasons.insert(discriminant(&hint.reason));
        }
    }
    assert!(reasons.len() >= 8, "only {} reasons came up", reasons.len());
}

#[test]
fn threats_are_the_cells_on_which_the_opponent_can_win_next() {
    for rules in ["4x4k3", "5x5k4", "3x3k3e", "4x4k3e", "5x5k4e5", "8x8k3e"] {
        for seed in 0..60 {
            let game = random_game(rules, 3 + seed as usize % 10, seed % 2 == 0, seed);
            let found = threats(&game);
            assert_eq!((found.cells, found.lines), next_wins(&game), "{game}");
            for reply in game.legal_moves() - game.position().winning_moves() {
                let wins = after(&game, reply).position().winning_moves();
                assert_eq!(wins, found.cells.without(reply), "{game}");
            }
        }
    }
    let row = threats(&game("3x3k3 a1 b2 b1"));
    assert_eq!((row.cells, row.lines), (cells("c1"), cells("a1 b1 c1")));
}

#[test]
fn a_line_whose_mark_vanishes_first_is_no_threat() {
    let game = game("3x3k3e a1 a2 b1 b3 c2");
    assert_eq!(threats(&game).cells, CellSet::EMPTY);
}

#[test]
fn a_finished_game_has_no_hint_and_no_threats() {
    for over in [game("3x3k3 a1 a2 b1 b2 c1"), circling_game(1000)] {
        assert!(HintSearch::new(&over, noughts_games::opponent(over.rules())).is_none());
        assert_eq!(threats(&over), Default::default());
    }
    assert_eq!(hint(&circling_game(999)).reason, Reason::KeepsDraw);
}

#[test]
fn a_lost_position_still_gets_a_block() {
    let hint = hint(&game("3x3k3 a1 c1 a3 a2 c3"));
    assert_eq!(hint.reason, Reason::LongestDefence);
    assert!(cells("b2 b3").contains(hint.cell));
    assert_eq!(hint.lines, cells("a1 b2 c3 a3 b3"));
}

#[test]
fn slicing_does_not_change_a_hint() {
    for text in ["3x3k3e", "5x5k4 c3 a1", "5x5k4 c3 a1 b3", "4x4k4 a1"] {
        let game = game(text);
        assert_eq!(hint_in_slices(&game, 7), hint_in_slices(&game, u32::MAX));
    }
}
