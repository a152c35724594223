//! The settings, as a signal, and the language that follows from them.

use leptos::prelude::*;
use noughts_catalogue::{Locale, languages};
use noughts_game::Delay;
use noughts_saves::Settings;

use crate::browser::{language, page, storage::Shelf};

#[derive(Clone, Copy)]
pub struct Preferences {
    settings: RwSignal<Settings>,
    locale: RwSignal<Locale>,
}

impl Preferences {
    /// The defaults, as the server rendered them.
    pub fn new(locale: Locale) -> Preferences {
        Preferences {
            settings: RwSignal::default(),
            locale: RwSignal::new(locale),
        }
    }

    pub fn get(self) -> Settings {
        self.settings.get()
    }

    pub fn peek(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn milliseconds(self, delay: Delay) -> u32 {
        match delay {
            Delay::Pause => self.peek().pause.into(),
            Delay::Result => 700,
            // As in `style/tokens.css`.
            Delay::Confetti => 1800,
        }
    }

    pub fn locale(self) -> RwSignal<Locale> {
        self.locale
    }

    /// Takes up what is stored. The language stays: only Settings can redraw itself.
    pub fn load(self) {
        if let Some(settings) = Shelf::Device.load() {
            self.apply(settings);
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.load();
        let mut settings = self.peek();
        let before = settings.clone();
        change(&mut settings);
        // Asking for speech is asking to hear it.
        settings.muted &= before.speech || !settings.speech;
        Shelf::Device.save(&settings);
        if settings.language != before.language {
            self.locale
                .set(language::adopt(languages::named(&settings.language), None));
        }
        self.apply(settings);
    }

    fn apply(self, settings: Settings) {
        page::apply_appearance(&settings);
        self.settings.set(settings);
    }
}
