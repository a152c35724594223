//! A visitor's side of a tournament. Its games come one after another, as rounds.

use super::{Awaits, Client, Link, Readiness};
use crate::{
    messages::Request,
    room::Snapshot,
    tournament::{Denial, Doing, Order, PastGame, Phase, Place, Standings},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Participation {
    /// `None` in a game between friends.
    pub place: Option<Place>,
    pub standings: Option<Standings>,
    /// Not yet answered, oldest first.
    pub orders: Vec<Order>,
    pub denial: Option<Denial>,
    /// Whether it has started, resumed or been run again since the player last had it in view.
    pub has_begun_unseen: bool,
    /// What this socket was last told of the player's readiness.
    told: Option<u32>,
    /// The player whose games are wanted, and whether this socket has asked for them.
    wish: Option<(usize, bool)>,
    pub games: Option<(usize, Vec<PastGame>)>,
}

impl Participation {
    pub fn forget_socket(&mut self) {
        self.told = None;
        self.wish = self.wish.map(|(player, _)| (player, false));
    }
}

impl Client {
    pub fn standings(&self) -> Option<&Standings> {
        self.tournament.standings.as_ref()
    }

    /// `None` unless it is a tournament.
    pub fn place(&self) -> Option<Place> {
        self.tournament.place
    }

    /// Whether others wait for the player to come to the page.
    pub fn is_summoned(&self) -> bool {
        let running = self.confirmed().filter(|it| it.room.turn().is_some());
        running.map_or(self.tournament.has_begun_unseen, Snapshot::is_summons)
    }

    /// Why the latest order was turned down.
    pub fn denial(&self) -> Option<Denial> {
        self.tournament.denial
    }

    /// `None` until they have been [asked for](super::Event::Asked), and have come.
    pub fn games_of(&self, player: usize) -> Option<&[PastGame]> {
        let (whose, games) = self.tournament.games.as_ref()?;
        (*whose == player).then_some(games)
    }

    pub(super) fn ask_for_games(&mut self, player: usize) {
        (self.tournament.wish, self.tournament.games) = (Some((player, false)), None);
        self.tell_wish();
    }

    pub(super) fn tell_wish(&mut self) {
        if let Some((player, false)) = self.tournament.wish.filter(|_| self.link.is_greeted()) {
            self.tournament.wish = Some((player, true));
            self.send(&Request::Games(player));
        }
    }

    pub(super) fn order(&mut self, order: Order) {
        if self.place().is_some() && self.tournament.orders.last() != Some(&order) {
            self.tournament.denial = None;
            self.tournament.orders.push(order);
            self.send_pending();
        }
    }

    pub(super) fn tell_readiness(&mut self) {
        let room = self.confirmed().map(|it| &it.room);
        let is_player = self.place().is_some_and(|place| place.player.is_some());
        let readiness = self.readiness;
        let after = match room {
            _ if readiness == Readiness::Away || !is_player => None,
            // Until they are done with a game, the server goes on hearing of the one before.
            Some(room) if room.turn().is_some() || readiness == Readiness::AtTheBoard => {
                Some(room.round.saturating_sub(1))
            }
            Some(room) => Some(room.round),
            None => Some(0),
        };
        if self.link.is_greeted() && std::mem::replace(&mut self.tournament.told, after) != after {
            self.send(&Request::Ready(after));
        }
    }

    pub(super) fn receive_place(&mut self, place: Place) {
        self.tournament.place = Some(place);
        self.update_pass();
    }

    pub(super) fn receive_standings(&mut self, standings: Standings) {
        if self.link == Link::Greeting {
            // The game that was known is gone, as when a backup has been restored.
            (self.confirmed, self.shown) = (None, None);
            self.finish_greeting();
        }
        let was_over = (self.pass.summary).is_some_and(|it| it.awaits == Awaits::Results);
        let was_running = self
            .standings()
            .is_some_and(|it| it.phase == Phase::Running);
        let is_news = was_over || (standings.phase == Phase::Running && !was_running);
        // The server knows of the player's other tabs too.
        let row = self.place().and_then(|it| standings.row_of(it));
        let is_away = row.is_some_and(|it| it.doing == Doing::Away);
        let unseen = &mut self.tournament.has_begun_unseen;
        *unseen |= is_news && self.readiness == Readiness::Away;
        *unseen &= is_away && standings.phase != Phase::Finished;
        self.tournament.standings = Some(standings);
        self.update_pass();
    }
}
