//! Speech, as the settings allow it. Nothing ever waits for it.

use leptos::prelude::*;
use noughts_catalogue::languages;

use crate::{
    browser::{
        effect, slices,
        speech::{Speech, Voice},
        tasks::Tasks,
    },
    preferences::Preferences,
    sounds::Sounds,
    text::t,
};

/// Some browsers drop speech that comes straight after a cancellation.
const AFTER_CANCEL_MILLISECONDS: u32 = 60;
/// End events can go missing, so the end of speech is looked for instead.
const LISTEN_MILLISECONDS: u32 = 300;
const MOST_LISTENS: u32 = 100;

#[derive(Clone)]
enum Support {
    /// As the server renders it.
    Unknown,
    None,
    /// Those for the page's language.
    Voices(Vec<Voice>),
}

#[derive(Clone, Copy)]
pub struct Speaker {
    preferences: Preferences,
    sounds: Sounds,
    support: RwSignal<Support>,
    tasks: Tasks,
}

impl Speaker {
    pub fn new(preferences: Preferences, sounds: Sounds) -> Speaker {
        let speaker = Speaker {
            preferences,
            sounds,
            support: RwSignal::new(Support::Unknown),
            tasks: Tasks::default(),
        };
        effect(move || {
            if let Some(speech) = Speech::get() {
                speech.on_voices_changed(move || speaker.find_voices());
            }
        });
        effect(move || {
            preferences.locale().track();
            speaker.find_voices();
        });
        let mut was_allowed = false;
        effect(move || {
            let allowed = preferences.get().is_speaking();
            if std::mem::replace(&mut was_allowed, allowed) && !allowed {
                speaker.hush();
            }
        });
        speaker
    }

    fn language(self) -> &'static str {
        languages::code(self.preferences.locale().get_untracked())
    }

    fn find_voices(self) {
        let voices = |speech: Speech| Support::Voices(speech.voices(self.language()));
        self.support
            .set(Speech::get().map_or(Support::None, voices));
    }

    pub fn voices(self) -> Vec<Voice> {
        match self.support.get() {
            Support::Voices(voices) => voices,
            _ => Vec::new(),
        }
    }

    pub fn is_supported(self) -> bool {
        !matches!(*self.support.read(), Support::None)
    }

    /// Why nothing may be heard. Some phones speak without listing a voice, so
    /// speech is tried even then.
    pub fn trouble(self) -> Option<&'static str> {
        match &*self.support.read() {
            Support::Unknown => None,
            Support::None => Some(t!(speech.unsupported)),
            Support::Voices(voices) => voices.is_empty().then(|| t!(speech.no_voice)),
        }
    }

    pub fn speak(self, words: String) {
        let settings = self.preferences.peek();
        let allowed = settings.is_speaking() && self.sounds.had_gesture();
        let Some(speech) = Speech::get().filter(|_| allowed) else {
            return;
        };
        let was_busy = speech.is_busy();
        self.tasks.cancel_all();
        speech.cancel();
        self.sounds.duck(true);
        self.tasks.spawn(async move {
            if was_busy {
                slices::sleep(AFTER_CANCEL_MILLISECONDS).await;
            }
            speech.speak(&words, self.language(), &settings.voice, settings.rate);
            for _ in 0..MOST_LISTENS {
                slices::sleep(LISTEN_MILLISECONDS).await;
                if !speech.is_busy() {
                    break;
                }
            }
            self.sounds.duck(false);
        });
    }

    pub fn hush(self) {
        self.tasks.cancel_all();
        self.sounds.duck(false);
        if let Some(speech) = Speech::get().filter(Speech::is_busy) {
            speech.cancel();
        }
    }
}
