//! Who may see a game, and who is looking.

use std::time::Instant;

use noughts_online::{Code, Refusal, Regulations, Room, Tournament};
use tokio::sync::watch;

use super::{
    GameThread,
    handle::Visitor,
    live_game::LiveGame,
    live_tournament::{Feed, LiveTournament},
};
use crate::rooms::{
    allowance::{Barrier, Caller},
    request::Network,
    store::SavedGame,
};

/// What a code names.
#[derive(Clone, Debug)]
pub enum Found {
    Game(Box<Room>),
    Tournament(Regulations),
}

pub enum Entered {
    Game(watch::Receiver<LiveGame>),
    Tournament(Feed),
}

impl GameThread {
    /// Loads it if it is not in memory.
    pub(super) fn tournament(
        &mut self,
        code: Code,
    ) -> Result<Option<&mut LiveTournament>, Refusal> {
        if !self.tournaments.contains_key(&code)
            && let Some(saved) = self.store.load_tournament(code)?
        {
            self.tournaments.insert(code, LiveTournament::new(saved));
        }
        Ok(self.tournaments.get_mut(&code))
    }

    /// Once a network's guesses are spent, a right code must cost what a wrong one does, or the
    /// price would tell them apart. A seat's secret is no guess.
    fn check_guess(&mut self, caller: Caller) -> Result<(), Barrier> {
        (self.guesses).check(caller.network, caller.paid, Instant::now())
    }

    fn wrong_guess(&mut self, network: Network) -> Barrier {
        self.guesses.take(network, Instant::now());
        Refusal::UnknownCode.into()
    }

    /// A page cannot pay a toll, so it leaves that to its socket.
    pub(super) fn find(&mut self, network: Network, code: Code) -> Result<Found, Barrier> {
        self.check_guess(Caller { network, paid: 0 })?;
        if let Some(saved) = self.committed(code)? {
            return Ok(Found::Game(Box::new(saved.room)));
        }
        let tournament = self.tournament(code)?.map(|live| &live.saved.tournament);
        let found = tournament.map(|it| Found::Tournament(it.head().regulations));
        found.ok_or_else(|| self.wrong_guess(network))
    }

    pub(super) fn enter(&mut self, caller: Caller, visitor: Visitor) -> Result<Entered, Barrier> {
        match self.committed(visitor.code)? {
            Some(saved) => self.enter_game(caller, visitor, saved).map(Entered::Game),
            None => self
                .enter_tournament(caller, visitor)
                .map(Entered::Tournament),
        }
    }

    fn enter_tournament(&mut self, caller: Caller, visitor: Visitor) -> Result<Feed, Barrier> {
        // Players arrive as watchers.
        let places = self.limits.watchers as usize + Tournament::MOST_PLAYERS;
        let guess = self.check_guess(caller);
        let Some(live) = self.tournament(visitor.code)? else {
            guess?;
            return Err(self.wrong_guess(caller.network));
        };
        let place = live.saved.place(visitor.secret);
        if !place.is_organiser && place.player.is_none() {
            guess?;
        }
        if !place.is_organiser && !place.is_in() {
            live.make_room_for_watcher(places)?;
        }
        Ok(live.enter(visitor))
    }

    fn enter_game(
        &mut self,
        caller: Caller,
        visitor: Visitor,
        saved: SavedGame,
    ) -> Result<watch::Receiver<LiveGame>, Barrier> {
        let (code, mut ousted) = (visitor.code, None);
        if saved.seat_of(visitor.secret).is_none() {
            self.check_guess(caller)?;
            let live = self.live.get(&code).map(|live| live.borrow());
            let mut watchers = live.iter().flat_map(|live| live.watchers());
            // The friend arrives as a watcher, so with a seat free the oldest gives way.
            match (
                watchers
                    .clone()
                    .count()
                    .checked_sub(self.limits.watchers as usize),
                saved.room.free_seat(),
            ) {
                (None, _) | (Some(0), Some(_)) => {}
                (Some(_), Some(_)) => ousted = watchers.next(),
                (Some(_), None) => return Err(Refusal::TooManyWatchers.into()),
            }
        }
        let live = self.live.entry(code).or_insert_with(|| {
            let (visitors, timer) = (Vec::new(), None);
            watch::Sender::new(LiveGame {
                saved: saved.clone(),
                visitors,
                timer,
            })
        });
        // The others hear of it from `show`.
        live.send_if_modified(|live| {
            live.visitors.retain(|&it| Some(it) != ousted);
            live.visitors.push(visitor);
            false
        });
        let receiver = live.subscribe();
        self.show(code, saved);
        Ok(receiver)
    }

    pub(super) fn exit(&mut self, visitor: Visitor) {
        if let Some(live) = self.tournaments.get_mut(&visitor.code) {
            return live.exit(visitor);
        }
        let Some(live) = self.live.get(&visitor.code) else {
            return;
        };
        live.send_if_modified(|live| {
            let place = live.visitors.iter().position(|&other| other == visitor);
            place.map(|place| live.visitors.remove(place)).is_some()
        });
        if live.borrow().visitors.is_empty() {
            self.live.remove(&visitor.code);
            if self
                .timers
                .get(&visitor.code)
                .is_some_and(|it| !it.has_started())
            {
                self.timers.remove(&visitor.code);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use noughts_online::{Proposal, Secret};

    use super::*;
    use crate::rooms::{
        Config,
        game_thread::{
            batch::Batch,
            handle::{Creation, Resolved},
        },
        store::SecretHash,
    };

    #[test]
    fn a_game_leaves_memory_with_its_last_visitor() {
        let directory = tempfile::tempdir().unwrap();
        let mut games = GameThread::new(&Config::new(directory.path().to_owned()));
        let network = Network::of(Ipv4Addr::LOCALHOST.into());
        let secret = SecretHash::of(&Secret::from_random([1; 16]));
        let mut batch = Batch::default();
        let (caller, creation) = (
            Caller { network, paid: 0 },
            Creation::Game(Proposal::default()),
        );
        let Ok(Resolved::Code(code)) = games.create(&mut batch, caller, secret, creation) else {
            panic!("no game was created");
        };
        games.commit(batch);

        let tabs = [1, 2].map(|id| Visitor { id, secret, code });
        for tab in tabs {
            assert!(games.enter(caller, tab).is_ok());
        }
        let in_memory = tabs.map(|tab| {
            games.exit(tab);
            games.live.len()
        });
        assert_eq!(in_memory, [1, 0]);
        assert!(games.find(network, code).is_ok());
    }
}
