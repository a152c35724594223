use std::sync::Arc;

use crate::{Level, Network, Temperature};

/// A level, with all that it needs to play.
///
/// ```
/// # use noughts_engine::{Level, Player, Temperature};
/// let calm = Player::from(Level::Creative).with_temperature(Temperature::from_tenths(3));
/// assert!(!calm.lacks_network());
/// assert!(Player::from(Level::Neural).lacks_network());
/// ```
#[derive(Clone)]
pub struct Player {
    pub(crate) level: Level,
    pub(crate) temperature: Temperature,
    pub(crate) network: Option<Arc<Network>>,
    pub(crate) node_limit: u64,
}

impl Player {
    /// The lowest node limit. With fewer nodes, a large board could hide a fork.
    pub const FEWEST_NODES: u64 = 4000;

    pub fn level(&self) -> Level {
        self.level
    }

    /// Only Creative and Neural heed it.
    #[must_use]
    pub fn with_temperature(mut self, temperature: Temperature) -> Player {
        self.temperature = temperature;
        self
    }

    /// Only Neural uses it.
    #[must_use]
    pub fn with_network(mut self, network: Arc<Network>) -> Player {
        self.network = Some(network);
        self
    }

    /// Lowers the budget for a move to about so many nodes. It never raises it.
    #[must_use]
    pub fn with_node_limit(mut self, nodes: u64) -> Player {
        self.node_limit = nodes.max(Self::FEWEST_NODES);
        self
    }

    /// Whether this is Neural without a network, which makes no move at all.
    pub fn lacks_network(&self) -> bool {
        self.level == Level::Neural && self.network.is_none()
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Player {
        Player {
            level,
            temperature: level.default_temperature().unwrap_or_default(),
            network: None,
            node_limit: u64::MAX,
        }
    }
}
