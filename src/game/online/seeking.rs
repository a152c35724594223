//! Waiting to play anyone, which goes on from page to page.

use leptos::prelude::*;
use noughts_board::Rules;
use noughts_online::{Name, Secret};
use noughts_saves::{Keyed, SavedSeek};
use noughts_words::{Locale, nicknames};

use super::{
    games::Games,
    search::{Search, Wait},
};
use crate::{
    browser::{chance, clock},
    services::follow,
};

impl Games {
    /// A search for the same game goes on as it is, and any other ends.
    pub fn seek(self, rules: Rules, deserter: Option<Name>) {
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
        self.open_search(Wait { seek, deserter });
    }

    pub fn stop_seeking(self) {
        self.take_search().inspect(|search| search.owner.cleanup());
    }

    /// The search that there is, or that this tab had before a reload.
    pub fn wait(self) -> Option<Wait> {
        self.start();
        Some(self.search.read_untracked().as_ref()?.wait.clone())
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
            self.open_search(Wait { seek, deserter });
        }
    }

    pub(super) fn take_search(self) -> Option<Search> {
        self.services.saves.remove_from_tab(SavedSeek::KEY);
        self.search.write().take()
    }

    fn open_search(self, wait: Wait) {
        let (state, owner) = self.open_connection();
        state.connect(wait.seek.clone().into_pass());
        self.search.set(Some(Search { wait, state, owner }));
    }
}
