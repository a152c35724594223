//! Who may see a game, and who is looking.

use noughts_protocol::{Code, Refusal};
use tokio::sync::watch;

use super::{GameThread, handle::Visitor, live_game::LiveGame};
use crate::{
    request::Network,
    store::{SavedGame, SecretHash},
};

impl GameThread {
    /// Once a network's guesses are spent, right codes are refused like wrong ones, or
    /// guessing could go on. A seat's secret is no guess, so players still get back in.
    pub(super) fn find(
        &mut self,
        network: Network,
        code: Code,
        secret: Option<SecretHash>,
    ) -> Result<SavedGame, Refusal> {
        match self.committed(code)? {
            Some(saved) if secret.is_some_and(|secret| saved.seat_of(secret).is_some()) => {
                Ok(saved)
            }
            Some(saved) if self.guess_limit.has_some(network) => Ok(saved),
            None if self.guess_limit.take(network) => Err(Refusal::UnknownCode),
            _ => Err(Refusal::TooManyGuesses),
        }
    }

    pub(super) fn enter(
        &mut self,
        network: Network,
        visitor: Visitor,
    ) -> Result<watch::Receiver<LiveGame>, Refusal> {
        let saved = self.find(network, visitor.code, Some(visitor.secret))?;
        let live = self.live.get(&visitor.code);
        let watchers = live.map_or(0, |live| live.borrow().watchers());
        // The friend arrives as a watcher, so a free seat makes room for one more.
        let places = (self.limits.watchers).saturating_add(saved.room.free_seat().is_some().into());
        if saved.seat_of(visitor.secret).is_none() && watchers >= places {
            return Err(Refusal::TooManyWatchers);
        }
        let live = self.live.entry(visitor.code).or_insert_with(|| {
            let visitors = Vec::new();
            watch::Sender::new(LiveGame { saved, visitors })
        });
        live.send_modify(|live| live.visitors.push(visitor));
        Ok(live.subscribe())
    }

    pub(super) fn exit(&mut self, visitor: Visitor) {
        let Some(live) = self.live.get(&visitor.code) else {
            return;
        };
        live.send_if_modified(|live| {
            let place = live.visitors.iter().position(|&other| other == visitor);
            place
                .map(|place| live.visitors.swap_remove(place))
                .is_some()
        });
        if live.borrow().visitors.is_empty() {
            self.live.remove(&visitor.code);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use noughts_protocol::{Proposal, Secret};

    use super::*;
    use crate::{Config, game_thread::batch::Batch};

    #[test]
    fn a_game_leaves_memory_with_its_last_visitor() {
        let directory = tempfile::tempdir().unwrap();
        let mut games = GameThread::new(&Config::new(directory.path().to_owned()));
        let network = Network::of(Ipv4Addr::LOCALHOST.into());
        let secret = SecretHash::of(&Secret::from_random([1; 16]));
        let mut batch = Batch::default();
        let code = games
            .create(&mut batch, network, secret, &Proposal::default())
            .unwrap();
        games.commit(batch);

        let tabs = [1, 2].map(|id| Visitor { id, secret, code });
        for tab in tabs {
            games.enter(network, tab).unwrap();
        }
        let in_memory = tabs.map(|tab| {
            games.exit(tab);
            games.live.len()
        });
        assert_eq!(in_memory, [1, 0]);
        assert!(games.find(network, code, None).is_ok());
    }
}
