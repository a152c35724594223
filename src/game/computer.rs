//! Finds the computer's moves, in slices.

use std::sync::Arc;

use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_engine::{MoveSearch, Network, Player};
use noughts_rules::{Cell, Game};

use crate::{
    browser::{chance, download, slices},
    services::Services,
};

#[derive(Clone, Copy, Default)]
pub struct Computer {
    /// Fetched when Neural first plays.
    network: StoredValue<Option<Arc<Network>>>,
}

impl Computer {
    /// The move, and its finished search. `None` if the game is over.
    pub async fn choose(
        self,
        game: &Game,
        mut player: Player,
        services: Services,
    ) -> Option<(Cell, MoveSearch)> {
        if player.lacks_network() {
            player = player.with_network(self.network(services).await);
        }
        let mut search = MoveSearch::new(game, player, chance::seed())?;
        let cell = slices::run(|nodes| search.step(nodes)).await;
        Some((cell, search))
    }

    async fn network(self, services: Services) -> Arc<Network> {
        if let Some(network) = self.network.get_value() {
            return network;
        }
        let locale = services.settings.locale.get_untracked();
        let complain = || (services.announcer).notify(td_string!(locale, error.no_network));
        let network = Arc::new(download("data-network", read_network, complain).await);
        self.network.set_value(Some(network.clone()));
        network
    }
}

#[lazy]
fn read_network(bytes: Vec<u8>) -> Option<Network> {
    Network::from_safetensors(&bytes).ok()
}
