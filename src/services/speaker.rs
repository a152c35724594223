//! Speech, as the settings allow it. Play never waits for it.

use leptos::prelude::*;
use noughts_words::{Locale, message};

use super::{follow::follow, settings::Settings, sounds::Sounds};
use crate::browser::{
    events, slices,
    speech::{Speech, Voice},
    tasks::Tasks,
};

/// Some browsers drop speech that comes straight after a cancellation.
const AFTER_CANCEL_MILLISECONDS: u32 = 60;
/// End events can go missing, so the end of speech is looked for instead.
const LISTEN_MILLISECONDS: u32 = 100;
const MOST_LISTENS: u32 = 300;

#[derive(Clone, PartialEq)]
pub enum Support {
    /// As the server renders it.
    Unknown,
    None,
    /// Those for the page's language.
    Voices(Vec<Voice>),
}

impl Support {
    /// Why nothing may be heard. Some phones speak without listing a voice, so
    /// speech is tried even then.
    pub fn trouble(&self, locale: Locale) -> Option<&'static str> {
        match self {
            Support::Unknown => None,
            Support::None => Some(message!(locale, speech.unsupported)),
            Support::Voices(all) => all.is_empty().then(|| message!(locale, speech.no_voice)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Speaker {
    settings: Settings,
    sounds: Sounds,
    voices_changed: Trigger,
    /// How many gestures there had been when it was last given words.
    gestures: StoredValue<u32>,
    /// An answer that is waiting to cut in.
    unsaid: StoredValue<Option<String>>,
    /// Words that are waiting for the last ones to finish.
    waiting: StoredValue<Option<String>>,
    tasks: Tasks,
}

impl Speaker {
    pub fn new(settings: Settings, sounds: Sounds) -> Speaker {
        let speaker = Speaker {
            settings,
            sounds,
            voices_changed: Trigger::new(),
            gestures: StoredValue::default(),
            unsaid: StoredValue::default(),
            waiting: StoredValue::default(),
            tasks: Tasks::new(),
        };
        Effect::new(move |_| {
            Speech::get().map(|it| it.on_voices_changed(move || speaker.voices_changed.notify()))
        });
        Effect::new(move |was_allowed: Option<bool>| {
            let is_allowed = settings.preferences.read().is_speaking();
            if was_allowed == Some(true) && !is_allowed {
                speaker.hush();
            }
            is_allowed
        });
        // iOS drops all speech until one utterance, even an empty one, starts inside a gesture.
        let is_unlocked = StoredValue::new(false);
        for name in ["click", "keydown"] {
            events::on(name, move |event| {
                if let (true, Some(speech)) = (events::is_gesture(&event), speaker.allowed())
                    && !std::mem::replace(&mut *is_unlocked.write_value(), true)
                    && !speech.is_busy()
                {
                    speaker.utter(&speech, "");
                }
            });
        }
        speaker
    }

    pub fn follow_support(self) -> Signal<Support> {
        follow(Support::Unknown, move || {
            self.voices_changed.track();
            let locale = self.settings.locale.get_untracked();
            Speech::get().map_or(Support::None, |it| Support::Voices(it.voices(locale)))
        })
    }

    fn allowed(self) -> Option<Speech> {
        Speech::get().filter(|_| self.settings.peek().is_speaking() && self.sounds.gestures() > 0)
    }

    fn utter(self, speech: &Speech, words: &str) {
        let (chosen, locale) = (self.settings.peek(), self.settings.locale.get_untracked());
        speech.speak(words, locale, chosen.voice.as_deref(), chosen.rate);
    }

    /// The answer to a tap or a key cuts in. What comes by itself, such as the opponent's reply,
    /// lets the last words finish; only the latest waits, so speech never falls behind.
    pub fn speak(self, mut words: String) {
        let Some(speech) = self.allowed() else {
            return;
        };
        words.truncate(words.find('\n').unwrap_or(words.len()));
        let gestures = self.sounds.gestures();
        let is_answer = std::mem::replace(&mut *self.gestures.write_value(), gestures) != gestures;
        let unsaid = self.unsaid.write_value().take().filter(|_| !is_answer);
        if let Some(answer) = &unsaid {
            words = format!("{answer} {words}");
        }
        self.tasks.cancel_all();
        self.sounds.duck(true);
        let waits = !is_answer && unsaid.is_none();
        self.waiting.set_value(waits.then(|| words.clone()));
        self.tasks.spawn(async move {
            if waits {
                silence(&speech).await;
                self.waiting.set_value(None);
            }
            if speech.is_busy() || unsaid.is_some() {
                speech.cancel();
                self.unsaid.set_value(Some(words.clone()));
                slices::sleep(AFTER_CANCEL_MILLISECONDS).await;
                self.unsaid.set_value(None);
            }
            self.utter(&speech, &words);
            slices::sleep(LISTEN_MILLISECONDS).await;
            silence(&speech).await;
            self.sounds.duck(false);
        });
    }

    /// Follows words that are still waiting, instead of taking their place.
    pub fn add(self, words: &str) {
        let waiting = self.waiting.write_value().take();
        self.speak(waiting.map_or(words.to_owned(), |first| [&first, words].join(" ")));
    }

    /// For a key that is no gesture, such as an arrow.
    pub fn answer(self, words: String) {
        self.gestures.set_value(0);
        self.speak(words);
    }

    pub fn hush(self) {
        self.waiting.set_value(None);
        self.unsaid.set_value(None);
        self.tasks.cancel_all();
        self.sounds.duck(false);
        if let Some(speech) = Speech::get().filter(Speech::is_busy) {
            speech.cancel();
        }
    }
}

async fn silence(speech: &Speech) {
    for _ in (0..MOST_LISTENS).take_while(|_| speech.is_busy()) {
        slices::sleep(LISTEN_MILLISECONDS).await;
    }
}
