//! Alpha-beta with a small network for its evaluation, and an exact search for endgames.

mod analysis;
mod board;
mod chooser;
mod endgame;
mod features;
mod judge;
mod lines;
mod prover;
mod ranking;
mod score;
mod search;
mod style;
mod table;

/// What the trainer needs.
#[cfg(feature = "training")]
pub mod training {
    pub use super::{
        board::Board,
        features::{FEATURES, image, of_board},
        judge::{Network, network},
        ranking::{Ranked, Ranking},
        score::{PROVEN, log_odds, plain},
        search::{Pruning, Search},
    };
    pub use crate::places::Move;
}

use std::sync::Arc;

use analysis::Deepening;
use board::Board;
use chooser::Chooser;
use judge::Network;
use noughts_board::Game;
use noughts_search::{Analysis, BadWeights, Choice, Dice, Level, Opponent, Player, Prover, Sliced};
use prover::WinProver;
use search::Search;

/// The opponent, from the bytes of `ultimate.safetensors`.
pub fn opponent(weights: &[u8]) -> Result<Arc<dyn Opponent>, BadWeights> {
    Ok(Arc::new(Engine(judge::network(weights)?)))
}

struct Engine(Arc<Network>);

impl Opponent for Engine {
    fn choose(&self, game: &Game, player: &Player, mut dice: Dice) -> Box<dyn Sliced<Choice>> {
        let moves = dice.shuffled(game.legal_moves());
        match player.level() {
            Level::Novice => Box::new(Choice::from(moves[0])),
            _ => Box::new(Chooser::new(self.0.clone(), game, &moves, player, dice)),
        }
    }

    fn prover(&self, game: &Game) -> Box<dyn Prover> {
        let search = Search::for_proofs(self.0.clone());
        Box::new(WinProver::new(search, Board::new(game.position())))
    }

    fn analyse(&self, game: &Game, lines: usize, nodes: u64) -> Box<dyn Analysis> {
        Box::new(Deepening::new(self.0.clone(), game, lines, nodes))
    }
}
