//! What lasts from page to page, and the one list of routes.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::{
    Lazy, LazyRoute, MatchNestedRoutes,
    components::{FlatRoutes, Route, Router},
    lazy_route, path,
};
use noughts_words::{Locale, PageLanguage};

use crate::{
    browser::{
        address_bar::{self, AddressBar},
        page,
    },
    game::{Computer, online::Games},
    pages::*,
    services::{LiveRegion, Services},
    site,
};

#[component]
pub fn App(locale: Locale) -> impl IntoView {
    provide_meta_context();
    let (is_routing, set_is_routing) = signal(false);
    provide_context(PageLanguage(RwSignal::new(locale)));
    view! { <Router base=site::base() set_is_routing><Pages is_routing /></Router> }
}

/// The routes below that need no server and have no parameter, for the worker and the export.
#[cfg(feature = "ssr")]
pub const PAGES: &[&str] = &[
    "/",
    "/start",
    "/play",
    "/review",
    "/watch",
    "/learn",
    "/tree",
    "/daily",
    "/rush",
    "/settings",
    "/stats",
    "/help",
];
/// The beginnings of those that do need one.
#[cfg(feature = "ssr")]
pub const ONLINE_PAGES: &[&str] = &["/online", "/g", "/t"];

#[component]
fn Pages(is_routing: ReadSignal<bool>) -> impl IntoView {
    let services = Services::new();
    provide_context(services);
    provide_context(Computer::default());
    provide_context(Games::new(services));
    recover_from_failed_routes(is_routing, services.address_bar);
    view! {
        <FlatRoutes fallback=|| () children=ToChildren::to_children(routes) />
        // Last, so that the server renders what the page has just announced.
        <LiveRegion announcer=services.announcer />
    }
}

fn routes() -> impl MatchNestedRoutes + Clone + Send {
    view! {
        <Route path=path!("/") view=|| view! { <Visit><HomePage /></Visit> } />
        <Route path=path!("/start") view=StartPage />
        <Route path=path!("/play") view=|| view! { <Visit><PlayPage /></Visit> } />
        <Route path=path!("/review") view={Lazy::<Review>::new()} />
        <Route path=path!("/watch") view={Lazy::<Watch>::new()} />
        <Route path=path!("/learn") view={Lazy::<Learn>::new()} />
        <Route path=path!("/learn/:lesson") view={Lazy::<Lesson>::new()} />
        <Route path=path!("/tree") view={Lazy::<Tree>::new()} />
        <Route path=path!("/daily") view={Lazy::<Daily>::new()} />
        <Route path=path!("/rush") view={Lazy::<Rush>::new()} />
        <Route path=path!("/online") view={Lazy::<Lobby>::new()} />
        <Route path=path!("/online/anyone") view={Lazy::<Anyone>::new()} />
        <Route path=path!("/g/:code") view={Lazy::<Room>::new()} />
        <Route path=path!("/t/:code") view={Lazy::<Tournament>::new()} />
        <Route path=path!("/settings") view={Lazy::<Settings>::new()} />
        <Route path=path!("/stats") view={Lazy::<Stats>::new()} />
        <Route path=path!("/help") view={Lazy::<Help>::new()} />
        <Route path=path!("/*any") view=|| view! { <Visit><NotFoundPage /></Visit> } />
    }
    .into_inner()
}

/// Fetches the code of the page in the address bar, if that is lazy.
#[cfg(feature = "hydrate")]
pub async fn preload_page() {
    use leptos_router::{ChooseView, MatchInterface, RouteDefs};

    let path = location().pathname().unwrap_or_default();
    if let Some(route) = RouteDefs::new_with_base(routes(), site::base()).match_route(&path) {
        route.into_view_and_child().0.preload().await;
    }
}

/// The router panics if the browser refuses an address, or a lazy route's code. A fresh page
/// has neither trouble.
fn recover_from_failed_routes(is_routing: ReadSignal<bool>, bar: AddressBar) {
    if cfg!(feature = "hydrate") {
        std::panic::set_hook(Box::new(move |panic| {
            leptos::logging::error!("{panic}");
            if is_routing.get_untracked() || bar.is_behind() {
                address_bar::load(&bar.address());
            } else {
                page::mark_failed();
            }
        }));
    }
}

/// Each makes a route whose page is fetched on demand.
macro_rules! lazy_routes {
    ($($route:ident => $page:ident $(if $is_there:expr)?,)*) => {$(
        struct $route;

        #[lazy_route]
        impl LazyRoute for $route {
            fn data() -> Self {
                Self
            }

            fn view(_this: Self) -> AnyView {
                $(if !$is_there {
                    return view! { <Visit><NotFoundPage /></Visit> }.into_any();
                })?
                view! { <Visit><$page /></Visit> }.into_any()
            }
        }
    )*};
}

lazy_routes! {
    Review => ReviewPage,
    Watch => WatchPage,
    Learn => LearnPage,
    Lesson => LessonPage,
    Tree => TreePage,
    Daily => DailyPage,
    Rush => RushPage,
    Lobby => LobbyPage if !site::is_static(),
    Anyone => AnyonePage if !site::is_static(),
    Room => RoomPage if !site::is_static(),
    Tournament => TournamentPage if !site::is_static(),
    Settings => SettingsPage,
    Stats => StatsPage,
    Help => HelpPage,
}
