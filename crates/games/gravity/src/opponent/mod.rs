//! An exact solver with a book for the opening, and a small network to choose among equal moves.

mod analysis;
mod bits;
mod board;
mod book;
mod chooser;
mod features;
mod follow_up;
mod order;
mod prover;
mod score;
mod solver;
mod style;
mod table;
mod traps;

/// What the tools need to make the book, train the network and time the solver.
pub mod parts {
    pub use super::{
        bits::{each, mirrored},
        board::Board,
        book::{BOOK_PLIES, BOOK_TENSOR, Book},
        features::{FEATURES, VECTORS, of_cells, situation},
        prover::TABLE_BYTES,
        solver::Solver,
        table::Table,
    };
}

use std::sync::Arc;

use analysis::Deepening;
use board::Board;
use book::Book;
use chooser::Chooser;
use features::Network;
use noughts_board::Game;
use noughts_search::{Analysis, BadWeights, Choice, Dice, Level, Opponent, Player, Prover, Sliced};
use prover::{TABLE_BYTES, WinProver};
use style::Style;

/// The opponent, from the bytes of  `gravity.safetensors`.
pub fn opponent(file: &[u8]) -> Result<Arc<dyn Opponent>, BadWeights> {
    Ok(Arc::new(Engine {
        book: Arc::new(Book::from_safetensors(file)?),
        network: Arc::new(Network::from_safetensors(file, features::FEATURES)?),
    }))
}

#[derive(Clone)]
struct Engine {
    book: Arc<Book>,
    network: Arc<Network>,
}

impl Opponent for Engine {
    fn choose(&self, game: &Game, player: &Player, mut dice: Dice) -> Box<dyn Sliced<Choice>> {
        match player.level() {
            Level::Novice => Box::new(Choice::from(dice.shuffled(game.legal_moves())[0])),
            _ => Box::new(Chooser::new(self, game, Style::of(player), player, dice)),
        }
    }

    fn prover(&self, game: &Game) -> Box<dyn Prover> {
        let root = Board::new(game.position());
        Box::new(WinProver::new(self, root, TABLE_BYTES, None))
    }

    fn analyse(&self, game: &Game, lines: usize, nodes: u64) -> Box<dyn Analysis> {
        Box::new(Deepening::new(self.network.clone(), game, lines, nodes))
    }

    fn pace(&self) -> u64 {
        4000
    }
}
