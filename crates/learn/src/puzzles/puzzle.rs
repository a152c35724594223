use std::fmt;

use noughts_board::{Game, Mark};

/// X to play and win in N. It displays as its line in the puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    game: Game,
    moves: u8,
}

impl Puzzle {
    /// `None` unless its game offers puzzles, and X is to play with from 1 to 9 moves.
    /// The win is taken on trust.
    pub fn new(game: Game, moves: u8) -> Option<Puzzle> {
        let is_x_to_play = game.outcome().is_none() && game.position().turn() == Mark::X;
        (is_x_to_play && game.rules().offers().puzzles && (1..=9).contains(&moves))
            .then_some(Puzzle { game, moves })
    }

    /// The game that leads to the position. Either side may have started it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The N of "win in N", in X's moves.
    pub fn moves(&self) -> u8 {
        self.moves
    }

    pub(crate) fn from_line(line: &str) -> Option<Puzzle> {
        let (rules, rest) = line.split_once(' ')?;
        let (moves, cells) = rest.split_once(' ')?;
        let first = Mark::BOTH[cells.split(' ').count() % 2];
        let game = Game::from_moves(noughts_games::rules(rules).ok()?, first, cells).ok()?;
        Puzzle::new(game, moves.parse().ok()?).filter(|it| !it.game.moves().is_empty())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game.rules(), self.moves)?;
        (self.game.moves().iter()).try_for_each(|cell| write!(f, " {cell}"))
    }
}
