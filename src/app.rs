use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    announcer::{Announcer, LiveRegion},
    pages::{HomePage, NotFoundPage, PlayPage, StartPage},
    state::EngineState,
};

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    provide_context(Announcer::default());
    provide_context(EngineState::default());

    view! {
        <Router>
            <FlatRoutes fallback=NotFoundPage>
                <Route path=path!("/") view=HomePage />
                <Route path=path!("/start") view=StartPage />
                <Route path=path!("/play") view=PlayPage />
            </FlatRoutes>
        </Router>
        // After the routes, so that the server renders what the page has just set.
        <LiveRegion />
    }
}
