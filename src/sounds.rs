//! Music, effects and vibration, as the settings allow them.

use leptos::{ev, prelude::*};
use noughts_game::News;
use noughts_rules::{Mark, Outcome};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::{
    browser::{
        audio::{Mixer, Volumes, score},
        effect, page,
    },
    preferences::Preferences,
};

const VIBRATION_MILLISECONDS: u32 = 12;
/// What is left of the music under speech.
const DUCKED: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Sounds {
    preferences: Preferences,
    had_gesture: StoredValue<bool>,
    ducked: StoredValue<bool>,
}

impl Sounds {
    pub fn new(preferences: Preferences) -> Sounds {
        let sounds = Sounds {
            preferences,
            had_gesture: StoredValue::new(false),
            ducked: StoredValue::new(false),
        };
        effect(move || {
            // On the way down, so that the first tap's own move is heard.
            page::listen_first("click", move |event| sounds.on_gesture(&event));
            page::listen_first("keydown", move |event| {
                // Browsers do not count keys such as Escape and Shift as gestures.
                let key = event.dyn_ref().map(KeyboardEvent::key);
                if key.is_some_and(|key| key.len() == 1) {
                    sounds.on_gesture(&event);
                }
            });
            page::listen_first("visibilitychange", move |_| sounds.mix());
            // On the way up, so that the button that mutes is not heard.
            window_event_listener(ev::click, move |event| sounds.on_click(&event));
        });
        effect(move || {
            preferences.get();
            sounds.mix();
        });
        sounds
    }

    pub fn had_gesture(self) -> bool {
        self.had_gesture.get_value()
    }

    fn on_gesture(self, event: &Event) {
        if event.is_trusted() {
            self.had_gesture.set_value(true);
            self.mix();
        }
    }

    fn on_click(self, event: &Event) {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let control = "a, button:not([data-cell], [aria-disabled=true]), input:is([type=radio], [type=checkbox], [type=range])";
        if target.is_some_and(|target| matches!(target.closest(control), Ok(Some(_)))) {
            self.play(score::BUTTON);
        }
    }

    pub fn duck(self, ducked: bool) {
        self.ducked.set_value(ducked);
        self.mix();
    }

    /// `None` when nothing may sound.
    fn volumes(self) -> Option<Volumes> {
        let settings = self.preferences.peek();
        let share = |per_cent: u16| f32::from(per_cent.min(100)) / 100.0;
        let under_speech = if self.ducked.get_value() { DUCKED } else { 1.0 };
        let wanted = !settings.muted && settings.music.max(settings.effects) > 0;
        (wanted && self.had_gesture() && !document().hidden()).then(|| Volumes {
            music: share(settings.music) * under_speech,
            effects: share(settings.effects),
        })
    }

    fn mix(self) {
        Mixer::set_volumes(self.volumes());
    }

    fn play(self, notes: &[score::Note]) {
        if self.volumes().is_some_and(|volumes| volumes.effects > 0.0) {
            Mixer::play(notes);
        }
    }

    /// For something that another person did, and that wants attention.
    pub fn call(self) {
        self.play(score::CALL);
    }

    /// `is_person` says which sides' wins to celebrate.
    pub fn report(self, news: News, is_person: impl Fn(Mark) -> bool) {
        self.play(match news {
            News::Moved(Mark::X) => score::CROSS,
            News::Moved(Mark::O) => score::NOUGHT,
            News::Ended(Outcome::Win(side)) if is_person(side) => score::WIN,
            News::Ended(_) => score::ROUND_END,
        });
        if matches!(news, News::Moved(_)) && self.had_gesture() && self.preferences.peek().vibration
        {
            page::vibrate(VIBRATION_MILLISECONDS);
        }
    }
}
