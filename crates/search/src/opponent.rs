//! What a game must provide for its opponent. Everything else reaches a game's searches only
//! through these traits, so a page that never plays a game need not download them.

use noughts_board::{Cell, CellSet, Game};

use crate::{Choice, Dice, Player, softmax::exp};

/// A number of moves that stands for any number.
pub const UNLIMITED: u8 = 254;

/// All that is searched in one game. It is given games of its own only.
pub trait Opponent: Send + Sync {
    /// Looks for a player's move in an unfinished game. Smart and Adaptive never get here:
    /// each of their moves is made by a rung of the ladder.
    fn choose(&self, game: &Game, player: &Player, dice: Dice) -> Box<dyn Sliced<Choice>>;

    /// Answers exact questions about the moves of a game's last position.
    fn prover(&self, game: &Game) -> Box<dyn Prover>;

    /// Looks for any one win that the side to move can force in an unfinished game, and gives its
    /// first move and the most moves that it takes after that. A game needs this if it has too many
    /// moves for each to be asked about in turn.
    fn hunt(&self, _game: &Game) -> Option<Hunt> {
        None
    }

    /// Looks ever deeper for so many of an unfinished game's best lines, within about so many nodes.
    /// However few those are, it ends with its lines.
    fn analyse(&self, game: &Game, lines: usize, nodes: u64) -> Box<dyn Analysis>;

    /// About how many nodes a browser searches in a millisecond. Review's budgets are multiples of it.
    fn pace(&self) -> u64 {
        1000
    }
}

/// It ends with `None` if there is no win.
pub type Hunt = Box<dyn Sliced<Option<(Cell, u8)>>>;

/// What a slice of a search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<T> {
    Working,
    Done(T),
}

impl<T> Progress<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Progress::Working => Progress::Working,
            Progress::Done(result) => Progress::Done(change(result)),
        }
    }
}

/// A search that can stop after any node. How it is sliced has no effect on its result.
pub trait Sliced<T>: Send + Sync {
    /// Searches about so many nodes, which are at least one.
    fn step(&mut self, nodes: u32) -> Progress<T>;

    /// How many nodes have been searched so far.
    fn nodes(&self) -> u64;

    /// Asks for the best that has been found so far. A search that can do so ends at its next step.
    fn hurry(&mut self) {}
}

pub trait Analysis: Sliced<()> {
    /// The best lines of the last depth that was finished, best first, each with another
    /// first move. They can be read between slices.
    fn lines(&self) -> Vec<Variation>;
}

/// A line of play, and what it seems to be worth to the side that begins it. Only a [`Prover`] proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// There is at least one.
    pub moves: Vec<Cell>,
    /// How many plies were searched.
    pub depth: u8,

    /// The share of the points to be expected, from 1 to 99. A draw is half.
    pub percent: u8,
}

impl Variation {
    pub fn new(moves: Vec<Cell>, depth: u8, log_odds: f32) -> Variation {
        let ahead = ((100.0 / (1.0 + exp(-log_odds.abs())) + 0.5) as u8).min(99);
        let percent = if log_odds < 0.0 { 100 - ahead } else { ahead };
        Variation {
            moves,
            depth,
            percent,
        }
    }
}

/// Can the attacker force a win?
#[derive(Clone, Copy)]
pub struct Question {
    /// The move played from the root before the question is put.
    pub after: Cell,
    /// An answer to that move, also played first. Neither may complete a line.
    pub reply: Option<Cell>,
    /// Whether the attacker is then to move.
    pub attacking: bool,
    /// How many moves the attacker has, or [`UNLIMITED`] in a game that must end.
    pub within: u8,
}

/// An exact search from one position, its root.
pub trait Prover: Send + Sync {
    /// Drops any open question, and keeps what was learnt from it.
    fn ask(&mut self, question: Question);

    /// Works on the question until it is answered or `nodes()` reaches `pause`.
    fn run(&mut self, pause: u64) -> Progress<bool>;

    fn nodes(&self) -> u64;

    /// How good one of the root's moves looks. This only orders the work, and breaks ties.
    fn promise(&self, _cell: Cell) -> u32 {
        0
    }

    /// The root's moves that a person would prefer to others as good, for blocking a threat.
    fn blocks(&self) -> CellSet {
        CellSet::EMPTY
    }

    /// The most plies that any forced win takes, if that is known of a game that need not end.
    fn longest_win(&self) -> Option<u8> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("the weights are not a safetensors file")]
    NotSafetensors,
    #[error("the tensor \"{0}\" is missing, or has the wrong type or shape")]
    Tensor(&'static str),
    #[error("the tensor \"{0}\" is cut short, or holds a number that is not finite")]
    Data(&'static str),
}
