//! Alpha-beta with a small network over the shapes on the board, and a separate search for proofs.

mod analysis;
mod board;
mod chooser;
mod evaluation;
mod lines;
mod pace;
mod patterns;
mod points;
mod policy;
mod proof;
mod prover;
mod pruning;
mod ranking;
mod search;
mod style;
mod table;
mod tactics;

/// What the trainer and the tests need.
pub mod parts {
    pub use super::{
        Engine,
        board::Board,
        evaluation::{BIAS, FEATURES, VECTORS, feature},
        pace::{Pace, finish},
        patterns::{Force, PATTERNS, PLAIN_SHAPES, makings},
        points::{Point, cell, point},
        policy::{POLICY_SCALE, POLICY_TENSOR, POLICY_WEIGHTS},
        proof::Proof,
        ranking::Ranking,
        search::{Search, WINNING},
        table::Table,
        tactics::Glance,
    };
}

use std::sync::Arc;

use analysis::Deepening;
use noughts_board::Game;
use noughts_network::Network;
use noughts_search::{Analysis, BadWeights, Choice, Dice, Hunt, Opponent, Player, Prover, Sliced};
use patterns::Patterns;
use points::{POINTS, Points};
use policy::Policy;
use prover::WinProver;

/// The opponent, from the bytes of `gomoku.safetensors`.
pub fn opponent(weights: &[u8]) -> Result<Arc<dyn Opponent>, BadWeights> {
    Ok(Arc::new(Shared(Arc::new(Engine::new(weights)?))))
}

struct Shared(Arc<Engine>);

impl Opponent for Shared {
    fn choose(&self, game: &Game, player: &Player, dice: Dice) -> Box<dyn Sliced<Choice>> {
        chooser::choose(&self.0, game, player, dice)
    }

    fn prover(&self, game: &Game) -> Box<dyn Prover> {
        Box::new(WinProver::new(&self.0, game))
    }

    fn hunt(&self, game: &Game) -> Option<Hunt> {
        Some(prover::hunt(&self.0, game))
    }

    fn analyse(&self, game: &Game, lines: usize, nodes: u64) -> Box<dyn Analysis> {
        Box::new(Deepening::new(&self.0, game, lines, nodes))
    }

    fn pace(&self) -> u64 {
        400
    }
}

/// The tables and weights that every search reads.
pub struct Engine {
    patterns: Patterns,
    network: Network<{ evaluation::VECTORS }>,
    pub policy: Policy,
    /// For each point, those near it and those in line with it.
    neighbours: Box<[Points; POINTS]>,
    in_line: Box<[Points; POINTS]>,
}

impl Engine {
    pub fn new(weights: &[u8]) -> Result<Engine, BadWeights> {
        Ok(Engine {
            network: Network::from_safetensors(weights, evaluation::FEATURES)?,
            policy: Policy::from_safetensors(weights)?,
            patterns: Patterns::new(),
            neighbours: points::neighbours(),
            in_line: points::in_line(),
        })
    }
}
