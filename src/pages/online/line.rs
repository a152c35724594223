use leptos::prelude::*;
use noughts_catalogue::online::{self, Correspondent};
use noughts_game::{Delay, News as Sound};
use noughts_protocol::{Client, Command, Deed, Event, News, Pass, Refusal, Snapshot, Status};
use noughts_rules::Outcome;
use noughts_saves::StoredGame;

use super::seats;
use crate::{
    browser::{chance, page, slices, socket, tasks::Tasks},
    history::History,
    preferences::Preferences,
    sounds::Sounds,
    text::{locale, t},
};

/// Signals over the protocol's [`Client`], and the running of its commands.
#[derive(Clone, Copy)]
pub struct Line {
    client: RwSignal<Option<Client>>,
    /// What happened last, numbered so that a repeat is news too.
    pub news: RwSignal<(usize, Vec<News>)>,
    /// Set for the time between a round's end and its result.
    pub holds_result: RwSignal<bool>,
    pub celebrates: RwSignal<bool>,
    pub has_left: RwSignal<bool>,
    pub is_seat_unsaved: RwSignal<bool>,
    timer: Tasks,
    ceremony: Tasks,
    preferences: Preferences,
    history: History,
    sounds: Sounds,
}

impl Line {
    pub fn new() -> Line {
        Line {
            client: RwSignal::new(None),
            news: RwSignal::default(),
            holds_result: RwSignal::new(false),
            celebrates: RwSignal::new(false),
            has_left: RwSignal::new(false),
            is_seat_unsaved: RwSignal::new(false),
            timer: Tasks::default(),
            ceremony: Tasks::default(),
            preferences: expect_context(),
            history: expect_context(),
            sounds: expect_context(),
        }
    }

    /// Stays connected until the current effect is cleaned up.
    pub fn connect(self, pass: Pass) {
        self.client.set(Some(Client::new(pass, chance::seed())));
        page::on_event("online", move || self.dispatch(Event::Woke));
        page::on_event("offline", move || self.dispatch(Event::Closed));
        page::on_event("visibilitychange", move || {
            if !document().hidden() {
                self.dispatch(Event::Woke);
            }
        });
        on_cleanup(move || {
            self.timer.cancel_all();
            self.ceremony.cancel_all();
            socket::close();
        });
        self.dispatch(Event::Start);
    }

    pub fn read<T>(self, read: impl FnOnce(&Client) -> T) -> Option<T> {
        self.client.read().as_ref().map(read)
    }

    /// The default until the first snapshot has come.
    pub fn shown<T: Default>(self, read: impl FnOnce(&Snapshot) -> T) -> T {
        self.read(|client| client.shown().map(read))
            .flatten()
            .unwrap_or_default()
    }

    pub fn tell<T: Default>(self, tell: impl FnOnce(Correspondent) -> T) -> T {
        let (locale, ending) = (locale(), self.read(Client::result).flatten());
        self.shown(|snapshot| {
            tell(Correspondent {
                locale,
                snapshot,
                ending,
            })
        })
    }

    pub fn status(self) -> Status {
        self.read(Client::status).unwrap_or(Status::Connecting)
    }

    pub fn trouble(self) -> Option<&'static str> {
        self.read(|client| online::trouble(locale(), client))
            .unwrap_or(Some(t!(online.connecting)))
    }

    pub fn can(self, deed: &Deed) -> bool {
        self.read(|client| client.can(deed)).unwrap_or(false)
    }

    pub fn act(self, deed: Deed) {
        self.dispatch(Event::Did(deed));
    }

    fn dispatch(self, event: Event) {
        let commands = self
            .client
            .try_update(|client| Some(client.as_mut()?.handle(event)));
        let mut reports = Vec::new();
        for command in commands.flatten().into_iter().flatten() {
            match command {
                Command::Connect => socket::open(move |event| self.dispatch(event)),
                Command::Disconnect => socket::close(),
                Command::Send(text) => socket::send(&text),
                Command::SetTimer(milliseconds) => {
                    self.timer.cancel_all();
                    self.timer.spawn(async move {
                        slices::sleep(milliseconds).await;
                        self.dispatch(Event::Timer);
                    });
                }
                Command::Store(pass) => self.is_seat_unsaved.set(!seats::keep(pass)),
                Command::Forget => {
                    untrack(|| self.shown(|snapshot| seats::forget(snapshot.code)));
                    self.has_left.set(true);
                }
                Command::Record(round) => {
                    if let Ok(record) = StoredGame::online(&round).check() {
                        self.history.record(record);
                    }
                }
                Command::Report(news) => {
                    self.stage(news);
                    reports.push(news);
                }
            }
        }
        if !reports.is_empty() {
            self.news.update(|news| *news = (news.0 + 1, reports));
        }
    }

    pub fn is_unknown(self) -> bool {
        self.status() == Status::Refused(Refusal::UnknownCode)
    }

    /// Sounds it, and begins the ceremony of a result.
    fn stage(self, news: News) {
        let you = untrack(|| self.shown(Snapshot::you));
        match news {
            News::Moved(side) => self.sounds.report(Sound::Moved(side), |_| false),
            News::Ended(ending) => {
                let outcome = ending.outcome();
                self.sounds
                    .report(Sound::Ended(outcome), |side| Some(side) == you);
                self.celebrates.set(Some(outcome) == you.map(Outcome::Win));
                self.holds_result.set(true);
                for (delay, signal) in [
                    (Delay::Result, self.holds_result),
                    (Delay::Confetti, self.celebrates),
                ] {
                    self.ceremony.spawn(async move {
                        slices::sleep(self.preferences.milliseconds(delay)).await;
                        signal.set(false);
                    });
                }
            }
            News::Joined(side) | News::DrawOffered(side) | News::RematchAsked(side)
                if you == Some(side.other()) =>
            {
                self.sounds.call();
            }
            _ => {}
        }
    }
}
