//! One visitor's side of a game: [`Event`]s go in, [`Command`]s come out, and the caller
//! owns the socket, the timer and storage.

mod backoff;
mod clocks;
mod event;
mod link;
mod news;
mod pass;
mod record;
mod summary;
mod tournament;

use noughts_board::CellSet;
use noughts_toll::Toll;

use self::{backoff::Backoff, clocks::Clocks, link::Link, tournament::Participation};
pub use self::{
    event::{Command, Event, Readiness, Status},
    news::News,
    pass::Pass,
    record::Record,
    summary::{Awaits, Finish, Summary},
};
use crate::{
    room::{Action, Deed, Effect, Ending, Snapshot},
    tournament::Tournament,
};

/// So many answered actions are remembered, lest another tab's pass bring one back.
const REMEMBERED_ACTIONS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Client {
    pass: Pass,
    link: Link,
    status: Status,
    backoff: Backoff,
    /// What this socket has been asked to pay, until it has.
    toll: Option<Toll>,
    confirmed: Option<Snapshot>,
    shown: Option<Snapshot>,
    /// The latest that were answered.
    settled: Vec<Action>,
    readiness: Readiness,
    clocks: Clocks,
    tournament: Participation,
    /// Gathered while an event is handled.
    commands: Vec<Command>,
}

impl Client {
    /// The seed only spreads out attempts to reconnect.
    pub fn new(pass: Pass, seed: u64) -> Client {
        Client {
            pass,
            link: Link::Stopped,
            status: Status::Connecting,
            backoff: Backoff::new(seed),
            toll: None,
            confirmed: None,
            shown: None,
            settled: Vec::new(),
            readiness: Readiness::Away,
            clocks: Clocks::default(),
            tournament: Participation::default(),
            commands: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// What to draw: the server's last word, and the player's pending actions on top.
    pub fn shown(&self) -> Option<&Snapshot> {
        self.shown.as_ref()
    }

    /// The server's last word.
    pub fn confirmed(&self) -> Option<&Snapshot> {
        self.confirmed.as_ref()
    }

    /// Whether an action still waits for the server.
    pub fn is_sending(&self) -> bool {
        !self.pass.pending.is_empty() || !self.tournament.orders.is_empty()
    }

    /// How the shown round ended, once the server has confirmed it.
    pub fn result(&self) -> Option<Ending> {
        let (shown, confirmed) = (&self.shown()?.room, &self.confirmed()?.room);
        confirmed
            .ending()
            .filter(|_| shown.round == confirmed.round)
    }

    /// The cells that the player may choose now.
    pub fn playable(&self) -> CellSet {
        match &self.shown {
            Some(shown)
                if shown.is_your_turn() && !shown.is_paused() && self.link != Link::Stopped =>
            {
                shown.room.game.legal_moves()
            }
            _ => CellSet::EMPTY,
        }
    }

    /// Whether to offer the control for a deed.
    pub fn can(&self, deed: &Deed) -> bool {
        let Some(shown) = self.shown().filter(|_| self.link != Link::Stopped) else {
            return false;
        };
        let is_too_soon = match deed {
            _ if shown.is_paused() => true,
            _ if self.place().is_some() && Tournament::forbids(&shown.room, deed).is_some() => true,
            Deed::Join(_) => self.is_sending(),
            // A stranger who never comes must get no result.
            Deed::Resign | Deed::OfferDraw if shown.room.is_first_meeting() => {
                shown.you().is_some_and(|you| shown.is_held_by(you.other()))
            }
            // The round must be recorded before the player lets it go.
            Deed::Rematch => self.result().is_none(),
            _ => false,
        };
        let mut room = shown.room.clone();
        let action = room.action(deed.clone());
        !is_too_soon && room.apply(shown.you(), &action, 0) == Ok(Effect::Changed)
    }

    pub fn handle(&mut self, event: Event) -> Vec<Command> {
        match event {
            Event::Start => self.start(),
            Event::Opened => self.greet(),
            Event::Closed => self.lose_link(),
            Event::Received(text) => self.receive(&text),
            Event::Timer => self.time_out(),
            Event::Woke => self.wake(),
            Event::Did(deed) => self.act(deed),
            Event::Ordered(order) => self.order(order),
            Event::Became(readiness) => {
                self.readiness = readiness;
                self.tournament.has_begun_unseen &= readiness == Readiness::Away;
                self.tell_readiness();
                self.update_pass();
            }
            Event::Asked(player) => self.ask_for_games(player),
            Event::Paid(toll, coin) => self.pay(toll, coin),
            Event::Told => self.forget_untold(),
        }
        self.tell_look();
        std::mem::take(&mut self.commands)
    }

    /// Takes on the unanswered actions in the stored pass, which another tab may have written.
    /// Call it before each event, or storing this client's pass could erase them.
    pub fn adopt(&mut self, stored: &Pass) -> Vec<Command> {
        let is_new = |action: &&Action| {
            !self.pass.pending.contains(action) && !self.settled.contains(action)
        };
        let theirs: Vec<Action> = stored.pending.iter().filter(is_new).cloned().collect();
        if stored.secret != self.pass.secret {
            return Vec::new();
        }
        if !theirs.is_empty() {
            self.pass.pending.extend(theirs);
            self.send_pending();
            self.show();
        }
        // What one tab has told the player, no other need tell.
        if let (Some(ours), Some(theirs)) = (self.pass.summary, stored.summary)
            && ours.untold.is_some() != theirs.untold.is_some()
            && ours.told() == theirs.told()
        {
            self.pass.summary = Some(ours.told());
            self.store();
        }
        std::mem::take(&mut self.commands)
    }

    fn act(&mut self, deed: Deed) {
        if let Some(shown) = self.shown().filter(|_| self.can(&deed)) {
            self.pass.pending.push(shown.room.action(deed));
            self.store();
            self.send_pending();
            self.show();
        }
    }

    fn confirm(&mut self, snapshot: Snapshot) {
        let moment = |snapshot: &Snapshot| (snapshot.room.round, snapshot.room.ending());
        let is_news = self
            .confirmed()
            .is_some_and(|old| moment(old) != moment(&snapshot));
        let ending = snapshot.room.ending().filter(|_| is_news);
        let old_pass = self.pass.clone();
        self.pass.note(&snapshot);
        self.clocks.note(&snapshot);
        if let Some(record) = Record::of(&snapshot).filter(|new| new.id != self.pass.recorded) {
            self.pass.recorded.clone_from(&record.id);
            self.commands.push(Command::Record(Box::new(record)));
        }
        // Two tabs on one invitation must share a secret, or one could overwrite the other's.
        let is_invited = self.confirmed.is_none() && snapshot.room.free_seat().is_some();
        let has_left = self.place().is_none()
            && (snapshot.you()).is_some_and(|you| snapshot.room.seat(you).left);
        self.confirmed = Some(snapshot);
        self.summarise();
        if is_invited || self.pass != old_pass {
            self.store();
        }
        self.show();
        self.report(ending.map(News::Ended));
        if has_left {
            self.pass.pending.clear();
            self.stop();
            self.commands.push(Command::Forget);
        }
    }

    fn update_pass(&mut self) {
        let old_pass = self.pass.clone();
        self.summarise();
        if self.pass != old_pass {
            self.store();
        }
    }

    fn forget_untold(&mut self) {
        if let Some(summary) = self.pass.summary.filter(|it| it.untold.is_some()) {
            self.pass.summary = Some(summary.told());
            self.store();
        }
    }

    fn summarise(&mut self) {
        let (old, game) = (self.pass.summary, self.confirmed.as_ref());
        let new = match (self.tournament.place, &self.tournament.standings, game) {
            (None, _, Some(game)) => Summary::of_game(game),
            (Some(place), Some(standings), _) => {
                self.pass.note_tournament(standings);
                Some(Summary::of_tournament(standings, place, game))
            }
            _ => return,
        };
        self.pass.summary = new.map(|new| match self.readiness {
            Readiness::Away => new.since(old),
            _ => new.told(),
        });
    }

    fn show(&mut self) {
        let Some(mut shown) = self.confirmed.clone() else {
            return;
        };
        // Only the server can give a seat.
        if let Some(you) = shown.you() {
            for action in &self.pass.pending {
                // One that no longer fits is left out until the server answers it.
                _ = shown.room.apply(Some(you), action, 0);
            }
        }
        let news = self.shown().map(|old| news::between(old, &shown));
        self.report(news.unwrap_or_default());
        self.shown = Some(shown);
    }

    fn report(&mut self, news: impl IntoIterator<Item = News>) {
        self.commands.extend(news.into_iter().map(Command::Report));
    }

    fn store(&mut self) {
        self.commands.push(Command::Store(self.pass.clone()));
    }
}
