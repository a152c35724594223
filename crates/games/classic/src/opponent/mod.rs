//! The levels of Classic and Extended, and the searches behind them.

mod analysis;
mod chooser;
mod evaluation;
mod lookahead;
mod master;
mod network;
mod proof;
mod tactics;

use std::sync::Arc;

use analysis::Deepening;
use chooser::Chooser;
pub use network::Network;
use noughts_board::Game;
use noughts_search::{Analysis, BadWeights, Choice, Dice, Opponent, Player, Prover, Sliced};

/// The opponent that plays every level but Neural.
pub fn opponent() -> Arc<dyn Opponent> {
    Arc::new(Engine { neural: None })
}

/// The opponent that plays Neural too, from the bytes of `network.safetensors`.
pub fn with_network(weights: &[u8]) -> Result<Arc<dyn Opponent>, BadWeights> {
    let network = Network::from_safetensors(weights)?;
    let neural = Some(Box::new(move |position: &_| network.scores(position)) as _);
    Ok(Arc::new(Engine { neural }))
}

struct Engine {
    /// A closure, so that the client fetches the network's code only with its weights.
    neural: Option<Box<chooser::Neural>>,
}

impl Opponent for Engine {
    fn choose(&self, game: &Game, player: &Player, dice: Dice) -> Box<dyn Sliced<Choice>> {
        Box::new(Chooser::new(game, player, dice, self.neural.as_deref()))
    }

    fn prover(&self, game: &Game) -> Box<dyn Prover> {
        proof::prover(game.position())
    }

    fn analyse(&self, game: &Game, lines: usize, nodes: u64) -> Box<dyn Analysis> {
        Box::new(Deepening::new(game, lines, nodes))
    }

    fn pace(&self) -> u64 {
        5000
    }
}
