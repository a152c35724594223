//! Waiting to play anyone, which goes on from page to page.

use leptos::prelude::*;
use noughts_board::Rules;
use noughts_online::{Name, Pass, Secret, Seek, Target};
use noughts_saves::{Keyed, SavedSeek};
use noughts_words::{Locale, nicknames};

use super::{
    games::Games,
    search::{Search, Wait},
    seats,
    state::OnlineState,
};
use crate::{
    browser::{chance, clock},
    services::follow,
};

impl Games {
    /// A search for the same game goes on as it is, and any other ends.
    pub fn seek(self, rules: Rules) {
        self.seek_after(rules, None);
    }

    /// After a game with a stranger, which may never have begun.
    pub fn seek_again(self, game: OnlineState) -> Option<()> {
        let snapshot = game.peek(|it| it.confirmed().cloned())?;
        self.found.set_value(None);
        let deserter = snapshot
            .deserter()
            .filter(|&side| Some(side) != snapshot.you());
        let secret = || seats::pass_for(self.services.saves, snapshot.code).secret;
        let last = deserter.map(|side| (snapshot.room.seat(side).name.clone(), secret()));
        self.seek_after(snapshot.room.game.rules(), last);
        Some(())
    }

    /// `last` is who did not come, and the player's secret in that game.
    fn seek_after(self, rules: Rules, last: Option<(Name, Secret)>) {
        self.start();
        if self.wait().is_some_and(|it| it.seek.rules == rules) {
            return;
        }
        self.stop_seeking();
        let settings = self.services.settings;
        let nickname = nicknames::numbered(settings.locale.get_untracked(), settings.nickname());
        let seek = SavedSeek {
            at: clock::now(),
            secret: Secret::from_random(chance::secret()),
            rules,
            name: Name::new(&nickname),
        };
        self.services.saves.save_for_tab(SavedSeek::KEY, &seek);
        let (deserter, stood_up) = last.unzip();
        let is_wary = std::mem::replace(&mut *self.was_stood_up.write_value(), stood_up.is_some())
            && stood_up.is_some();
        self.open_search(Wait { seek, deserter }, stood_up, is_wary);
    }

    pub fn stop_seeking(self) {
        self.take_search().inspect(|search| search.owner.cleanup());
    }

    /// The search that there is, or that this tab had before a reload.
    pub fn wait(self) -> Option<Wait> {
        self.start();
        Some(self.search.read_untracked().as_ref()?.wait.clone())
    }

    /// Whether the latest search found the game at that address.
    pub fn has_found(self, address: &str) -> bool {
        self.found
            .get_value()
            .is_some_and(|code| code.path() == address)
    }

    pub fn follow_wait(self) -> Signal<Option<Wait>> {
        follow(None, move || {
            Some(self.search.read().as_ref()?.wait.clone())
        })
    }

    pub fn follow_search_trouble(self, locale: Locale) -> Signal<Option<&'static str>> {
        follow(None, move || {
            self.search.get()?.state.model.try_read()?.trouble(locale)
        })
    }

    pub(super) fn resume_search(self) {
        if let Some(seek) = self.services.saves.load(SavedSeek::KEY) {
            let deserter = None;
            self.open_search(Wait { seek, deserter }, None, false);
        }
    }

    pub(super) fn take_search(self) -> Option<Search> {
        self.services.saves.remove_from_tab(SavedSeek::KEY);
        self.search.write().take()
    }

    fn open_search(self, wait: Wait, stood_up: Option<Secret>, is_wary: bool) {
        let (state, owner) = self.open_connection();
        let SavedSeek {
            secret,
            rules,
            name,
            ..
        } = wait.seek.clone();
        let seek = Seek {
            stood_up,
            is_wary,
            ..Seek::new(rules, name, self.services.settings.nickname())
        };
        state.connect(Pass::new(secret, Target::Anyone(seek)));
        self.search.set(Some(Search { wait, state, owner }));
    }
}
