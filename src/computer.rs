//! Finds the computer's moves, in slices.

use std::sync::Arc;

use leptos::prelude::*;
use noughts_catalogue::message;
use noughts_engine::{MoveSearch, Network, Player};
use noughts_rules::{Cell, Game};

use crate::{
    announcer::Announcer,
    browser::{chance, download, slices},
    preferences::Preferences,
};

#[derive(Clone, Copy)]
pub struct Computer {
    /// Fetched when Neural first plays.
    network: StoredValue<Option<Arc<Network>>>,
    preferences: Preferences,
    announcer: Announcer,
}

impl Computer {
    pub fn new(preferences: Preferences, announcer: Announcer) -> Computer {
        Computer {
            network: StoredValue::default(),
            preferences,
            announcer,
        }
    }

    /// The move, and its finished search. `None` if the game is over.
    pub async fn choose(self, game: &Game, mut player: Player) -> Option<(Cell, MoveSearch)> {
        if player.lacks_network() {
            player = player.with_network(self.network().await);
        }
        let mut search = MoveSearch::new(game, player, chance::seed())?;
        let cell = slices::run(|nodes| search.step(nodes)).await;
        Some((cell, search))
    }

    async fn network(self) -> Arc<Network> {
        if let Some(network) = self.network.get_value() {
            return network;
        }
        let locale = self.preferences.locale().get_untracked();
        let complain = || self.announcer.notify(message!(locale, error.no_network));
        let read = |bytes: &[u8]| Network::from_safetensors(bytes).ok();
        let network = Arc::new(download("data-network", read, complain).await);
        self.network.set_value(Some(network.clone()));
        network
    }
}
