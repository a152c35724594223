use leptos::{ev, prelude::*};
use noughts_catalogue::Locale;
use noughts_saves::{Keyed, Settings};

use crate::{
    announcer::{Announcer, LiveRegion},
    browser::effect,
    computer::Computer,
    history::History,
    html::html,
    navigator::Navigator,
    preferences::Preferences,
    routes::Destination,
    sounds::Sounds,
    speaker::Speaker,
    state::EngineState,
};

#[component]
pub fn App(locale: Locale, destination: Destination) -> AnyView {
    let preferences = Preferences::new(locale);
    let history = History::default();
    follow_storage(preferences, history);
    let sounds = Sounds::new(preferences);
    let speaker = Speaker::new(preferences, sounds);
    let announcer = Announcer::new(speaker);
    let computer = Computer::new(preferences, announcer);
    provide_context(preferences);
    provide_context(history);
    provide_context(speaker);
    provide_context(sounds);
    provide_context(announcer);
    provide_context(computer);
    provide_context(EngineState::new(preferences, sounds, history, computer));

    let navigator = Navigator::new(destination);
    provide_context(navigator);

    // The live region comes last, so that the server renders what the page has just set.
    html! { {navigator.outlet()} <LiveRegion /> }
}

/// Loads the settings, and hears what other tabs store.
fn follow_storage(preferences: Preferences, history: History) {
    effect(move || {
        preferences.load();
        window_event_listener(ev::storage, move |event| match event.key() {
            Some(key) if key == Settings::KEY => preferences.load(),
            Some(key)
                if !History::KEY_PREFIXES
                    .iter()
                    .any(|prefix| key.starts_with(prefix)) => {}
            _ => history.changed_elsewhere(),
        });
    });
}
