//! Keeps a connection to each of the player's open games, whichever page is showing.

use leptos::{prelude::*, reactive::owner::WeakOwner};
use noughts_online::{Awaits, Code, Readiness, Status};
use noughts_presentation::online;
use noughts_saves::{Keyed, SavedSeat, SavedSeek};
use noughts_words::use_locale;

use super::{
    search::Search,
    seats::{self, OpenGame},
    state::OnlineState,
};
use crate::{
    browser::{events, page, tasks::Tasks},
    services::{Services, follow, on_change_elsewhere},
    site,
};

/// The rest wait until they are opened.
const MOST_FOLLOWED: usize = 20;

#[derive(Clone)]
struct Line {
    code: Code,
    state: OnlineState,
    owner: Owner,
}

#[derive(Clone, Copy)]
pub struct Games {
    pub(super) services: Services,
    /// The app's, under which the lines live.
    owner: StoredValue<Option<WeakOwner>>,
    lines: StoredValue<Vec<Line>>,
    /// As [`seats::open_games`] last gave them. `None` until they are being followed.
    open: RwSignal<Option<Vec<OpenGame>>>,
    pub(super) search: RwSignal<Option<Search>>,
    /// The game that this tab's latest search found.
    pub(super) found: StoredValue<Option<Code>>,
    /// Whether that search began because a stranger did not come.
    pub(super) was_stood_up: StoredValue<bool>,
    is_started: StoredValue<bool>,
}

impl Games {
    pub fn new(services: Services) -> Games {
        let games = Games {
            services,
            owner: StoredValue::new(Owner::current().map(|owner| owner.downgrade())),
            lines: StoredValue::default(),
            open: RwSignal::default(),
            search: RwSignal::default(),
            found: StoredValue::default(),
            was_stood_up: StoredValue::default(),
            is_started: StoredValue::default(),
        };
        on_change_elsewhere(SavedSeat::KEY_PREFIX, move || {
            services.seat_changes.notify()
        });
        Effect::new(move |_| {
            services.seat_changes.track();
            games.start_if_seated();
        });
        games
    }

    /// Whoever has never played online does not fetch the code for it. It waits for the first
    /// page to be hydrated, as it may change what that would draw.
    fn start_if_seated(self) {
        let has = |prefix| !self.services.saves.keys(prefix).is_empty();
        let is_seated =
            || !site::is_static() && (has(SavedSeat::KEY_PREFIX) || has(SavedSeek::KEY));
        if !self.is_started.get_value() && page::is_ready() && is_seated() {
            self.as_app(|| Tasks::new().spawn(start(self)));
        }
    }

    fn as_app<T>(self, run: impl FnOnce() -> T) -> Option<T> {
        Some(self.owner.get_value()?.upgrade()?.with(|| untrack(run)))
    }

    /// A page of online play has this code already, and so need not wait for it to be fetched.
    pub fn start(self) {
        if !std::mem::replace(&mut *self.is_started.write_value(), true) {
            self.resume_search();
            self.as_app(|| {
                Effect::new(move |_| {
                    self.services.seat_changes.track();
                    untrack(|| self.review());
                })
            });
        }
    }

    /// Yours first.
    pub fn follow_open(self) -> Signal<Vec<OpenGame>> {
        let is_listed =
            |game: &OpenGame| game.is_untold() || game.awaits() != Some(Awaits::AnyRematch);
        follow(Vec::new(), move || {
            self.open
                .get()
                .into_iter()
                .flatten()
                .filter(is_listed)
                .collect()
        })
    }

    /// `None` for a game that is not being followed.
    pub fn status(self, code: Code) -> Option<Status> {
        self.open.track();
        Some(self.known(code)?.model.try_read()?.status())
    }

    /// The game for a page to show. It has no connection until the page [opens](OnlineState::attend) one.
    pub fn visit(self, code: Code) -> OnlineState {
        let state = self.line(code);
        state.model.write_untracked().viewers += 1;
        state.report_if_outdated();
        on_cleanup(move || {
            let viewers = state.model.try_update_untracked(|it| {
                it.viewers -= 1;
                it.viewers
            });
            if viewers == Some(0) {
                state.set_readiness(Readiness::Away);
            }
            self.services.seat_changes.notify();
        });
        OnlineState {
            locale: use_locale(),
            ..state
        }
    }

    fn known(self, code: Code) -> Option<OnlineState> {
        Some(
            self.lines
                .read_value()
                .iter()
                .find(|it| it.code == code)?
                .state,
        )
    }

    /// It lasts until its owner is cleaned up.
    pub(super) fn open_connection(self) -> (OnlineState, Owner) {
        let owner = self.as_app(Owner::new).unwrap_or_default();
        (owner.with(|| untrack(OnlineState::open_for_long)), owner)
    }

    fn line(self, code: Code) -> OnlineState {
        self.known(code).unwrap_or_else(|| {
            let (state, owner) = self.open_connection();
            self.lines.write_value().push(Line { code, state, owner });
            state
        })
    }

    /// A search that has found someone becomes a game like any other.
    fn keep_what_was_found(self) -> Option<()> {
        let code = self.search.get_untracked()?.state.peek(|it| it.code)?;
        let Search { state, owner, .. } = self.take_search()?;
        self.found.set_value(Some(code));
        match self.known(code) {
            Some(_) => owner.cleanup(),
            None => self.lines.write_value().push(Line { code, state, owner }),
        }
        Some(())
    }

    /// A page that shows the game does this itself.
    fn replace_deserter(self) -> Option<()> {
        let game = self.known(self.found.get_value()?)?;
        let is_deserted = game.peek(|it| {
            it.viewers == 0
                && !it.is_missed()
                && it.confirmed().is_some_and(|it| it.deserter().is_some())
        });
        is_deserted.then(|| self.seek_again(game))?
    }

    fn review(self) {
        self.keep_what_was_found();
        self.replace_deserter();
        let open = seats::open_games(self.services.saves);
        let followed: Vec<_> = open
            .iter()
            .filter(|game| game.is_worth_following())
            .take(MOST_FOLLOWED)
            .map(|game| game.code)
            .collect();
        self.lines.write_value().retain(|line| {
            let is_wanted = followed.contains(&line.code) || line.state.peek(|it| it.viewers > 0);
            (!is_wanted).then(|| line.owner.cleanup());
            is_wanted
        });
        followed
            .into_iter()
            .for_each(|code| self.line(code).attend(code));
        self.call(&open);
        self.summon(&open);
        self.open.set(Some(open));
    }

    /// Tells the player of the games that wait for their move.
    fn call(self, open: &[OpenGame]) {
        let waits = |game: &&OpenGame| game.awaits() == Some(Awaits::YourMove);
        let is_shown = |game: &OpenGame| {
            self.known(game.code)
                .is_some_and(|it| it.peek(|it| it.viewers > 0))
        };
        let elsewhere: Vec<_> = open
            .iter()
            .filter(waits)
            .filter(|game| !is_shown(game))
            .collect();
        let call = match elsewhere[..] {
            [] => None,
            [game] => Some(game.path()),
            _ => Some("/online".to_owned()),
        };
        if self.services.call.get_untracked() != call {
            self.services.call.set(call);
        }
        // `public/boot/turns.js` sets the badge, and notifies.
        events::send_detail("turns", &open.iter().filter(waits).count().to_string());
        let Some(before) = self.open.get_untracked() else {
            return;
        };
        let is_news =
            |game: &&OpenGame| !before.iter().filter(waits).any(|it| it.code == game.code);
        for game in open.iter().filter(waits).filter(is_news) {
            let words = online::your_turn(
                self.services.settings.locale.get_untracked(),
                &game.opponent,
            );
            if !self.is_summons(game) {
                self.notify(game, &words);
                if !is_shown(game) {
                    self.services.sounds.call();
                    self.services.announcer.notify(words);
                }
            }
        }
    }

    /// Tells the player of an opponent who waits at the board, or of a tournament that does.
    fn summon(self, open: &[OpenGame]) {
        let locale = self.services.settings.locale.get_untracked();
        // A stranger who has just been found waits least.
        let game = (open.iter().filter(|game| self.is_summons(game)))
            .min_by_key(|game| !self.has_found(&game.path()));
        let summons = game.map(|game| {
            (
                game.path(),
                online::summons(locale, &game.opponent, game.summary),
            )
        });
        if self.services.summons.get_untracked() == summons {
            return;
        }
        if let Some((game, (_, words))) = game.zip(summons.as_ref()) {
            self.notify(game, words);
            self.services.sounds.call();
            self.services.announcer.say(words.clone());
        }
        self.services.summons.set(summons);
        self.services.is_summons_declined.set(false);
    }

    fn is_summons(self, game: &OpenGame) -> bool {
        // A class that has moved on to another tournament seldom ends the first.
        let is_superseded = game.summary.is_some_and(|it| it.is_tournament)
            && self.services.address_bar.address().starts_with("/t/");
        let calls = |it: OnlineState| it.peek(|it| it.is_summons() && it.viewers == 0);
        !is_superseded && self.known(game.code).is_some_and(calls)
    }

    fn notify(self, game: &OpenGame, words: &str) {
        if self.services.settings.peek().notifications {
            events::send_detail("your-turn", &[&site::url(&game.path()), words].join("\n"));
        }
    }
}

#[lazy]
fn start(games: Games) {
    games.start();
}
