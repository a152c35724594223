use leptos::{ev, prelude::*};
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};
use noughts_catalogue::Locale;
use noughts_saves::{GameRecord, Keyed, Settings};

use crate::{
    announcer::{Announcer, LiveRegion},
    browser::effect,
    history::History,
    pages::{HelpPage, HomePage, NotFoundPage, PlayPage, SettingsPage, StartPage, StatsPage},
    preferences::Preferences,
    sounds::Sounds,
    speaker::Speaker,
    state::EngineState,
};

#[component]
pub fn App(locale: Locale) -> AnyView {
    leptos_meta::provide_meta_context();
    let preferences = Preferences::new(locale);
    let history = History::default();
    follow_storage(preferences, history);
    let sounds = Sounds::new(preferences);
    let speaker = Speaker::new(preferences, sounds);
    provide_context(preferences);
    provide_context(history);
    provide_context(speaker);
    provide_context(Announcer::new(speaker));
    provide_context(EngineState::new(preferences, sounds, history));

    view! {
        <Router>
            <FlatRoutes fallback=NotFoundPage>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/start") view=StartPage />
                <Route path=path!("/play") view=PlayPage />
                <Route path=path!("/settings") view=SettingsPage />
                <Route path=path!("/stats") view=StatsPage />
                <Route path=path!("/help") view=HelpPage />
            </FlatRoutes>
        </Router>
        // After the routes, so that the server renders what the page has just set.
        <LiveRegion />
    }
    .into_any()
}

/// Loads the settings, and hears what other tabs store.
fn follow_storage(preferences: Preferences, history: History) {
    effect(move || {
        preferences.load();
        window_event_listener(ev::storage, move |event| match event.key() {
            Some(key) if key == Settings::KEY => preferences.load(),
            Some(key) if !key.starts_with(GameRecord::KEY_PREFIX) => {}
            _ => history.changed_elsewhere(),
        });
    });
}
