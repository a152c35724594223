//! What makes a puzzle easy or hard.

use std::ops::RangeInclusive;

use noughts_board::{Cell, CellSet, Game, Outcome};
use noughts_learn::puzzles::shape_moves;

/// What the winning first moves must be like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Any,
    /// One of them makes a threat or wins a small board, which is where people look first.
    Forcing,
    /// None does.
    Quiet,
    /// One of them makes a four or an open three.
    Shape,
}

pub struct Grade {
    /// Rule sets, taken in turn.
    pub boards: &'static [&'static str],
    /// The N of "win in N".
    pub moves: u8,
    pub key: Key,
    /// The most first moves that may win in time.
    pub solutions: usize,
    /// How many moves lead to it. A fuller board is harder to read.
    pub plies: RangeInclusive<usize>,
    pub legal_moves: RangeInclusive<usize>,
}

impl Grade {
    const fn after(self, plies: RangeInclusive<usize>) -> Grade {
        Grade { plies, ..self }
    }

    const fn among(self, legal_moves: RangeInclusive<usize>) -> Grade {
        Grade {
            legal_moves,
            ..self
        }
    }

    /// What can be told without a search.
    pub fn suits(&self, game: &Game) -> bool {
        self.plies.contains(&game.moves().len())
            && self.legal_moves.contains(&game.legal_moves().len())
    }

    /// `solutions` are the first moves that win in this grade's number.
    pub fn admits(&self, game: &Game, solutions: CellSet) -> bool {
        let (position, legal) = (game.position(), game.legal_moves());
        let is_forcing = |cell: Cell| {
            position
                .after(cell)
                .is_ok_and(|next| match next.region_of(cell) {
                    Some(board) => board.outcome == Some(Outcome::Win(position.turn())),
                    None => !next.threats().cells.is_empty(),
                })
        };
        // Nobody tries a move that loses at once, so a forced block gives itself away.
        let is_tempting = |&cell: &Cell| {
            self.moves == 1
                || (position.after(cell)).is_ok_and(|next| next.winning_moves().is_empty())
        };
        self.suits(game)
            && (1..=self.solutions).contains(&solutions.len())
            // Guessing should fail at least twice as often as it works.
            && 3 * solutions.len() <= legal.iter().filter(is_tempting).count()
            && match self.key {
                Key::Any => true,
Key::Shape => !(solutions & shape_moves(position)).is_empty(),
                Key::Forcing => solutions.iter().any(is_forcing),
                Key::Quiet => !solutions.iter().any(is_forcing),
            }
    }
}

const fn grade(moves: u8, key: Key, solutions: usize, boards: &'static [&'static str]) -> Grade {
    Grade {
        boards,
        moves,
        key,
        solutions,
        plies: 0..=usize::MAX,
        legal_moves: 0..=usize::MAX,
    }
}

/// From Monday to Sunday.
#[rustfmt::skip]
pub const WEEK: [Grade; 7] = [
    grade(2, Key::Any, 2, &["3x3k3", "4x4k4", "4x3k3", "3x3k3e", "5x4k4", "4x4k3e"]),
    grade(2, Key::Any, 2, &["5x5k4", "6x6k4e", "6x5k4", "5x5k4e5", "6x6k4"]),
    grade(3, Key::Forcing, 2, &["5x4k4", "3x3k3e", "5x5k4", "5x5k4e5", "6x5k4", "4x3k3e", "4x4k4"]),
    grade(3, Key::Quiet, 2, &["5x5k4e", "5x5k4", "6x6k4e", "6x6k4", "4x4k4e", "6x5k4"]),
    grade(4, Key::Forcing, 2, &["5x5k4", "5x5k4e5", "6x5k4", "3x3k3e", "6x6k4"]),
    grade(4, Key::Quiet, 2, &["5x5k4e", "5x5k4", "5x4k4", "5x5k4e5", "6x5k4"]),
    grade(4, Key::Quiet, 1, &["6x6k4", "6x6k4e", "6x5k4", "6x6k4e6"]),
];

/// From the easiest.
#[rustfmt::skip]
pub const RUSH: [Grade; 7] = [
    grade(1, Key::Any, 1, &["3x3k3", "4x4k4", "5x5k4", "4x4k3e", "6x6k4"]),
    grade(2, Key::Any, 2, &["4x3k3", "4x4k4", "5x4k4", "4x4k3e"]),
    grade(2, Key::Any, 2, &["5x5k4", "6x6k4", "5x5k4e5", "6x6k4e"]),
    grade(3, Key::Forcing, 2, &["5x4k4", "5x5k4", "6x6k4", "5x5k4e5"]),
    grade(3, Key::Quiet, 2, &["5x5k4", "6x6k4", "5x5k4e", "6x6k4e"]),
    grade(4, Key::Forcing, 2, &["5x5k4", "6x5k4", "6x6k4", "5x5k4e5"]),
    grade(4, Key::Quiet, 2, &["5x5k4", "6x6k4", "5x5k4e5", "6x6k4e"]),
];

/// The rushes of the games that have one board, each from the easiest.
#[rustfmt::skip]
pub const OTHER_RUSHES: [Grade; 21] = [
    grade(1, Key::Any, 1, &["ultimate"]).among(3..=9).after(0..=52),
    grade(1, Key::Any, 1, &["ultimate"]).among(10..=81),
    grade(2, Key::Forcing, 1, &["ultimate"]),
    grade(2, Key::Quiet, 1, &["ultimate"]),
    grade(3, Key::Any, 1, &["ultimate"]),
    grade(4, Key::Any, 1, &["ultimate"]),
    grade(5, Key::Any, 1, &["ultimate"]),

    grade(1, Key::Any, 1, &["gomoku"]).after(0..=30),
    grade(2, Key::Any, 2, &["gomoku"]).after(0..=30),
    grade(2, Key::Any, 1, &["gomoku"]).after(31..=70),
    grade(3, Key::Forcing, 2, &["gomoku"]).after(0..=60),
    grade(3, Key::Quiet, 2, &["gomoku"]).after(0..=60),
    grade(4, Key::Any, 2, &["gomoku"]).after(0..=60),
    grade(5, Key::Shape, 2, &["gomoku"]).after(0..=60),

    grade(1, Key::Any, 1, &["gravity"]).after(0..=22),
    grade(2, Key::Any, 1, &["gravity"]).after(0..=26),
    grade(3, Key::Forcing, 1, &["gravity"]),
    grade(3, Key::Quiet, 1, &["gravity"]),
    grade(4, Key::Forcing, 1, &["gravity"]),
    grade(4, Key::Quiet, 1, &["gravity"]),
    grade(5, Key::Any, 1, &["gravity"]),
];
