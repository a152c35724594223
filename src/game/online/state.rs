//! Runs the client's commands: its socket, its timer and its storage.

use leptos::prelude::*;
use noughts_online::{
    Client, Code, Command, Deed, Event, Order, Pass, Readiness, Refusal, SOCKET_PATH, Status, Toll,
};
use noughts_presentation::online::Correspondent;
use noughts_saves::{SavedSeat, StoredGame};
use noughts_search::Progress;
use send_wrapper::SendWrapper;

use super::{connection::Connection, seats};
use crate::{
    browser::{chance, clock, events, slices, socket::Socket},
    game::store::Store,
};

pub type OnlineState = Store<Connection>;

impl OnlineState {
    /// It opens no socket until [`connect`](Self::connect), and keeps none once its owner is gone.
    pub fn open() -> OnlineState {
        let state = Store::new(Connection::default());
        state.report_if_outdated();
        state
    }

    /// `public/boot` fetches the new build, and reloads a page of online play with it.
    pub(super) fn report_if_outdated(self) {
        let is_outdated = self.derive(|it| it.status() == Status::Refused(Refusal::AppOutdated));
        Effect::new(move |_| is_outdated.get().then(|| events::send("outdated")));
    }

    /// The same, for one that lasts, and so must notice the network coming and going.
    pub fn open_for_long() -> OnlineState {
        let state = OnlineState::open();
        let is_summons = state.derive(Connection::is_summons);
        Effect::watch(
            move || is_summons.get(),
            move |_, _, _| state.services.seat_changes.notify(),
            false,
        );
        events::on("online", move |_| state.dispatch(Event::Woke));
        events::on("offline", move |_| state.dispatch(Event::Closed));
        events::on("visibilitychange", move |_| {
            (!document().hidden()).then(|| state.dispatch(Event::Woke));
        });
        state
    }

    pub fn connect(self, pass: Pass) {
        self.change(|it| {
            (it.code, it.client) = (pass.code(), Some(Client::new(pass, chance::seed())))
        });
        self.dispatch(Event::Start);
    }

    /// Connects with the stored seat, or takes up what another tab has left in it.
    pub fn attend(self, code: Code) {
        match self.peek(|it| it.client.is_some()) {
            true => self.run_client(|_| Vec::new()),
            false => self.connect(seats::pass_for(self.services.saves, code)),
        }
    }

    pub fn mark_missing(self, code: Code) {
        seats::mark_missing(self.services.saves, code);
        self.services.seat_changes.notify();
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

    pub fn order(self, order: Order) {
        self.dispatch(Event::Ordered(order));
    }

    pub fn ask_for_games(self, player: usize) {
        self.dispatch(Event::Asked(player));
    }

    pub fn set_readiness(self, readiness: Readiness) {
        self.dispatch(Event::Became(readiness));
    }

    pub(super) fn dispatch(self, event: Event) {
        self.run_client(|client| client.handle(event));
        let unknown = self.peek(|it| {
            it.code
                .filter(|_| it.status() == Status::Refused(Refusal::UnknownCode))
        });
        unknown.inspect(|&code| self.mark_missing(code));
    }

    fn run_client(self, run: impl FnOnce(&mut Client) -> Vec<Command>) {
        let (saves, mut reports) = (self.services.saves, Vec::new());
        // A page may be told that it is closing after the app has been.
        let commands = self.model.try_update(|it| {
            let stored = it
                .code
                .and_then(|code| saves.load::<SavedSeat>(&seats::key(code)));
            let client = it.client.as_mut()?;
            client.set_time(clock::steady());
            let mut commands = stored
                .map(|seat| client.adopt(&seat.into_pass()))
                .unwrap_or_default();
            commands.extend(run(client));

            Some(commands)
        });
        for command in commands.flatten().unwrap_or_default() {
            match command {
                Command::Connect => self.tasks.spawn(async move {
                    let path =
                        (self.peek(|it| it.code)).map_or(SOCKET_PATH.to_owned(), Code::socket_path);
                    match Socket::open(&path, move |event| self.dispatch(event)).await {
                        Some(socket) => self.model.write().socket = Some(SendWrapper::new(socket)),
                        None => self.dispatch(Event::Closed),
                    }
                }),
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
                Command::Pay(toll) => self.tasks.spawn(async move {
                    self.dispatch(Event::Paid(toll, find_coin(toll).await));
                }),
                Command::Store(pass) => {
                    self.change(|it| {
                        (it.code, it.is_seat_unsaved) = (pass.code(), !seats::keep(saves, pass))
                    });
                    self.services.seat_changes.notify();
                }
                Command::Forget => {
                    self.change(|it| {
                        it.code.inspect(|&code| saves.remove(&seats::key(code)));
                        it.has_left = true;
                    });
                    self.report_if_missed();
                    self.services.seat_changes.notify();
                }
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
            self.change(|it| it.note_news(reports));
        }
    }
}

/// Few visitors are ever asked for a toll.
#[lazy]
async fn find_coin(toll: Toll) -> u64 {
    let mut tried = 0;
    slices::run(|count| {
        let first = tried;
        tried += u64::from(count);
        (toll.search(first..tried)).map_or(Progress::Working, Progress::Done)
    })
    .await
}
