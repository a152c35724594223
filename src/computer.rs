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

const RETRY_MILLISECONDS: u32 = 5000;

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
        let mut has_complained = false;
        loop {
            if let Some(network) = self.network.get_value() {
                return network;
            }
            let bytes = download("data-network").await.unwrap_or_default();
            if let Ok(network) = Network::from_safetensors(&bytes) {
                self.network.set_value(Some(Arc::new(network)));
                continue;
            }
            if !std::mem::replace(&mut has_complained, true) {
                let locale = self.preferences.locale().get_untracked();
                self.announcer.notify(message!(locale, error.no_network));
            }
            slices::sleep(RETRY_MILLISECONDS).await;
        }
    }
}
