use leptos::prelude::*;
use noughts_catalogue::{
    Locale, message,
    online::{self, Correspondent},
};
use noughts_game::{Ceremony, News as Sound};
use noughts_protocol::{
    Client, Command, Deed, Ending, Event, News, Pass, Refusal, Snapshot, Status,
};
use noughts_rules::Outcome;
use noughts_saves::{SavedSeat, StoredGame};
use send_wrapper::SendWrapper;

use super::seats;
use crate::{
    browser::{chance, events, slices, socket::Socket},
    game::Store,
};

pub type OnlineState = Store<Connection>;

/// The protocol's [`Client`], and what the running of its commands has led to.
#[derive(Default)]
pub struct Connection {
    pub client: Option<Client>,
    socket: Option<SendWrapper<Socket>>,
    /// What happened last, numbered so that a repeat is news too.
    pub news: (usize, Vec<News>),
    pub has_left: bool,
    pub is_seat_unsaved: bool,
}

impl Connection {
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.client.as_ref()?.shown()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.client.as_ref()?.result()
    }

    pub fn status(&self) -> Status {
        self.client
            .as_ref()
            .map_or(Status::Connecting, Client::status)
    }

    pub fn trouble(&self, locale: Locale) -> Option<&'static str> {
        let connecting = Some(message!(locale, online.connecting));
        (self.client.as_ref()).map_or(connecting, |client| online::trouble(locale, client))
    }

    pub fn can(&self, deed: &Deed) -> bool {
        self.client.as_ref().is_some_and(|client| client.can(deed))
    }

    pub fn correspondent(&self, locale: Locale) -> Option<Correspondent<'_>> {
        let (snapshot, ending) = (self.snapshot()?, self.ending());
        Some(Correspondent {
            locale,
            snapshot,
            ending,
        })
    }
}

impl OnlineState {
    /// It opens no socket until [`connect`](Self::connect), and keeps none once the page is left.
    pub fn open() -> OnlineState {
        let state = Store::new(Connection::default());
        events::on("online", move |_| state.dispatch(Event::Woke));
        events::on("offline", move |_| state.dispatch(Event::Closed));
        events::on("visibilitychange", move |_| {
            (!document().hidden()).then(|| state.dispatch(Event::Woke));
        });
        // `public/boot/updates.js` fetches the new build, for the reload that is asked for.
        let is_outdated = state.derive(|it| it.status() == Status::Refused(Refusal::AppOutdated));
        Effect::new(move |_| is_outdated.get().then(|| events::send("outdated")));
        state
    }

    pub fn connect(self, pass: Pass) {
        self.model.write().client = Some(Client::new(pass, chance::seed()));
        self.dispatch(Event::Start);
    }

    /// The default until the first snapshot has come.
    pub fn tell<T>(self, tell: impl Fn(Correspondent) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        let locale = self.locale;
        self.derive(move |it| it.correspondent(locale).map(&tell).unwrap_or_default())
    }

    pub fn act(self, deed: Deed) {
        self.dispatch(Event::Did(deed));
    }

    fn dispatch(self, event: Event) {
        let commands = self.change(|it| it.client.as_mut().map(|client| client.handle(event)));
        let (saves, mut reports) = (self.services.saves, Vec::new());
        for command in commands.into_iter().flatten() {
            match command {
                Command::Connect => {
                    let socket = Socket::open(move |event| self.dispatch(event));
                    self.model.write().socket = socket.map(SendWrapper::new);
                }
                Command::Disconnect => self.model.write().socket = None,
                Command::Send(text) => {
                    _ = self.peek(|it| it.socket.as_ref().map(|to| to.send(&text)))
                }
                Command::SetTimer(milliseconds) => {
                    self.tasks.cancel_all();
                    self.tasks.spawn(async move {
                        slices::sleep(milliseconds).await;
                        self.dispatch(Event::Timer);
                    });
                }
                Command::Store(pass) => {
                    self.model.write().is_seat_unsaved = !seats::keep(saves, pass)
                }
                Command::Forget => self.change(|it| {
                    it.snapshot()
                        .inspect(|left| saves.remove(&SavedSeat::key(left.code)));
                    it.has_left = true;
                }),
                Command::Record(round) => {
                    _ = StoredGame::online(&round)
                        .check()
                        .map(|it| self.services.results.record(it));
                }
                Command::Report(news) => {
                    self.report(news);
                    reports.push(news);
                }
            }
        }
        if !reports.is_empty() {
            self.change(|it| it.news = (it.news.0 + 1, reports));
        }
    }

    fn report(self, news: News) {
        let (you, sounds) = (self.peek(|it| it.snapshot()?.you()), self.services.sounds);
        match news {
            News::Moved(side) => sounds.report(Sound::Moved(side), |_| false),
            News::RoundBegan => self.timing.hold(Ceremony::default()),
            News::Ended(ending) => {
                let outcome = ending.outcome();
                sounds.report(Sound::Ended(outcome), |side| Some(side) == you);
                (self.timing).hold(Ceremony::begin(Some(outcome) == you.map(Outcome::Win)));
            }
            News::Joined(side) | News::DrawOffered(side) | News::RematchAsked(side)
                if you == Some(side.other()) =>
            {
                sounds.call();
            }
            _ => {}
        }
    }
}
