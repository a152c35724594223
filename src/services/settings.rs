//! The settings, and the language that follows from them.

use leptos::prelude::*;
use noughts_catalogue::{Locale, i18n::use_i18n};
use noughts_saves::{Format, Keyed};

use super::{
    follow::follow,
    saves::{Saves, on_change_elsewhere},
};
use crate::browser::{language, page};

pub type Preferences = noughts_saves::Preferences<Locale>;

#[derive(Clone, Copy)]
pub struct Settings {
    /// Pages read it through [`follow`](Self::follow).
    pub(super) preferences: RwSignal<Preferences>,
    /// A language chosen in another tab waits for a reload, so as not to disturb a game.
    pub locale: RwSignal<Locale>,
    saves: Saves,
}

impl Settings {
    pub fn new(saves: Saves) -> Settings {
        let i18n = use_i18n();
        let locale = RwSignal::new(i18n.get_locale_untracked());
        // Left alone, the provider would follow the browser's language over the chosen one.
        Effect::new(move |_| {
            (i18n.get_locale() != locale.get()).then(|| i18n.set_locale(locale.get()))
        });
        let settings = Settings {
            preferences: RwSignal::default(),
            locale,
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
        self.saves.save(Preferences::KEY, &preferences);
        if preferences.language != self.peek().language {
            self.locale.set(language::adopt(preferences.language, None));
        }
        self.apply(preferences);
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
