//! The Web Speech API, which some browsers lack.

use js_sys::Reflect;
use leptos::prelude::window;
use noughts_catalogue::languages;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

#[derive(Clone, PartialEq)]
pub struct Voice {
    pub name: String,
    /// Whether it works offline.
    pub is_local: bool,
}

pub struct Speech(SpeechSynthesis);

impl Speech {
    pub fn get() -> Option<Speech> {
        window()
            .speech_synthesis()
            .ok()
            .filter(|speech| speech.is_object())
            .map(Speech)
    }

    /// Voices load late. Older Safari has only the property for this event.
    pub fn on_voices_changed(&self, changed: impl Fn() + 'static) {
        let changed = Closure::<dyn Fn()>::new(changed).into_js_value();
        self.0.set_onvoiceschanged(Some(changed.unchecked_ref()));
    }

    fn all_voices(&self, language: &str) -> impl Iterator<Item = SpeechSynthesisVoice> {
        let voices = self.0.get_voices().into_iter().map(JsCast::unchecked_into);
        voices.filter(move |voice: &SpeechSynthesisVoice| {
            languages::is_tag_of(&voice.lang(), language)
        })
    }

    pub fn voices(&self, language: &str) -> Vec<Voice> {
        let describe = |voice: SpeechSynthesisVoice| Voice {
            name: voice.name(),
            is_local: voice.local_service(),
        };
        self.all_voices(language).map(describe).collect()
    }

    pub fn is_busy(&self) -> bool {
        self.0.speaking() || self.0.pending()
    }

    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// Uses the named voice if it has the language; else, for choice, one on this device.
    pub fn speak(&self, words: &str, language: &str, voice: &str, rate_per_cent: u16) {
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(words) else {
            return;
        };
        let region = window().navigator().language();
        let unfitness = |each: &SpeechSynthesisVoice| {
            let abroad = Some(each.lang()) != region;
            (
                each.name() != voice,
                !each.local_service(),
                !each.default(),
                abroad,
            )
        };
        match self.all_voices(language).min_by_key(unfitness) {
            Some(voice) => {
                // Android goes by the language, and writes it en_GB.
                utterance.set_lang(&voice.lang().replace('_', "-"));
                _ = Reflect::set(&utterance, &"voice".into(), &voice);
            }
            None => utterance.set_lang(language),
        }
        utterance.set_rate(f32::from(rate_per_cent) / 100.0);
        self.0.speak(&utterance);
    }
}
