//! The settings, and the language that follows from them.

use leptos::prelude::*;
pub use noughts_saves::Preferences;
use noughts_saves::{Format, Keyed};
use noughts_words::{Locale, PageLanguage, message};

use super::{
    follow::follow,
    saves::{Saves, on_change_elsewhere},
};
use crate::browser::{chance, language, page, slices, tasks::Tasks};

#[derive(Clone, Copy)]
pub struct Settings {
    /// Pages read it through [`follow`](Self::follow).
    pub(super) preferences: RwSignal<Preferences>,
    /// A language chosen in another tab waits for a reload, so as not to disturb a game.
    pub locale: RwSignal<Locale>,
    /// Why the last change did not wholly work, in words.
    pub(super) trouble: RwSignal<Option<&'static str>>,
    /// Fetches a newly chosen language.
    tasks: Tasks,
    saves: Saves,
}

impl Settings {
    pub fn new(saves: Saves) -> Settings {
        let PageLanguage(locale) = expect_context();
        let settings = Settings {
            preferences: RwSignal::default(),
            locale,
            trouble: RwSignal::default(),
            tasks: Tasks::new(),
            saves,
        };
        Effect::new(move |_| settings.load());
        on_change_elsewhere(Preferences::KEY, move || settings.load());
        settings
    }

    pub fn follow(self) -> Signal<Preferences> {
        follow(Preferences::default(), move || self.preferences.get())
    }

    pub fn peek(self) -> Preferences {
        self.preferences.get_untracked()
    }

    pub fn change(self, change: impl FnOnce(&mut Preferences)) {
        self.load();
        let mut preferences = self.peek();
        change(&mut preferences);
        let is_saved = self.saves.save(Preferences::KEY, &preferences);
        if preferences.language != self.peek().language {
            self.change_language(preferences.language, is_saved);
        } else if !is_saved {
            self.report_unsaved();
        }
        self.apply(preferences);
    }

    /// The number of the player's nickname, which is drawn when it is first needed.
    pub fn nickname(self) -> u16 {
        self.load();
        let mut preferences = self.peek();
        preferences.nickname.unwrap_or_else(|| {
            let number = *preferences.nickname.insert(chance::seed() as u16);
            // The player has changed nothing, so is not told if this fails.
            self.saves.save(Preferences::KEY, &preferences);
            self.apply(preferences);
            number
        })
    }

    fn change_language(self, chosen: Option<Locale>, is_saved: bool) {
        self.tasks.cancel_all();
        self.tasks.spawn(async move {
            let locale = language::choose(chosen, None);
            let failure = message!(self.locale.get_untracked(), settings.no_language);
            language::load(locale, || self.trouble.set(Some(failure))).await;
            language::adopt(locale);
            self.locale.set(locale);
            if !is_saved {
                // Once the page has been drawn again, which clears any notice.
                slices::sleep(0).await;
                self.report_unsaved();
            }
        });
    }

    fn report_unsaved(self) {
        let words = message!(self.locale.get_untracked(), settings.unsaved);
        self.trouble.set(Some(words));
    }

    fn load(self) {
        if let Some(preferences) = self.saves.load(Preferences::KEY) {
            self.apply(preferences);
        }
    }

    fn apply(self, preferences: Preferences) {
        page::apply_appearance(&preferences.write());
        self.preferences.set(preferences);
    }
}
