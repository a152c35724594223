//! Finds the computer's moves, in slices.

use std::sync::Arc;

use leptos::prelude::*;
use noughts_board::{Cell, Game, Rules};
use noughts_games::Download;
use noughts_search::{Level, Memory, MoveSearch, Opponent, Player};
use noughts_words::message;

use crate::{
    browser::{chance, download, game_file, slices},
    services::Services,
};

type Fetched = Vec<(Download, Arc<dyn Opponent>)>;

#[derive(Clone, Copy, Default)]
pub struct Computer {
    fetched: StoredValue<Fetched>,
    memory: StoredValue<Memory>,
}

impl Computer {
    /// The opponent that proves and hints.
    pub async fn opponent(self, rules: Rules, services: Services) -> Arc<dyn Opponent> {
        self.opponent_at(rules, Level::Master, services).await
    }

    pub async fn player(self, rules: Rules, level: Level, services: Services) -> Player {
        let opponent = self.opponent_at(rules, level, services).await;
        Player::new(level, opponent).with_memory(self.memory.get_value())
    }

    /// The move, and its finished search. `None` if the game is over.
    pub async fn choose(game: &Game, player: Player) -> Option<(Cell, MoveSearch)> {
        let mut search = MoveSearch::new(game, player, chance::seed())?;
        let cell = slices::run(|nodes| search.step(nodes)).await;
        Some((cell, search))
    }

    async fn opponent_at(
        self,
        rules: Rules,
        level: Level,
        services: Services,
    ) -> Arc<dyn Opponent> {
        let needed = Download::needed(rules, level);
        let known = |fetched: &Fetched| fetched.iter().find(|it| it.0 == needed).cloned();
        if let Some((_, opponent)) = self.fetched.with_value(known) {
            return opponent;
        }
        let locale = services.settings.locale.get_untracked();
        let complaint = match needed == Download::needed(rules, Level::Master) {
            true => message!(locale, error.no_opponent),
            false => message!(locale, error.no_network),
        };
        let load = async |file: Vec<u8>| needed.load(&file).await.ok();
        let complain = || services.announcer.notify(complaint);
        let Some(file) = needed.file() else {
            return (load(Vec::new()).await).expect("code is fetched until it comes");
        };
        let opponent = download(game_file(file), load, complain).await;
        self.fetched.write_value().push((needed, opponent.clone()));
        // Making it was task enough, without the start of a search.
        slices::sleep(0).await;
        opponent
    }
}
