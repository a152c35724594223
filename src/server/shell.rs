//! The document around the app. The client never hydrates it, so it costs no wasm.

use axum::http::request::Parts;
use leptos::{WasmSplitManifest, html::meta, prelude::*};
use leptos_meta::MetaTags;
use noughts_server::request;
use noughts_words::{Locale, languages, message, phrasebook};

use super::{
    assets::{self, BOOT, FONT, ICON, STYLES, TOUCH_ICON},
    install::BACKGROUND,
    security,
};
use crate::{
    app::App,
    pages::{Lookup, StylePaths},
    site,
};

const SPRITE: &str = include_str!("../../public/sprite.svg");
const LOADER: &str = "parts.js";

enum Body {
    Hydrated(AnyView),
    /// Markup to look at until the client has drawn the page in its place.
    Redrawn(String),
}

pub fn page() -> AnyView {
    let head = expect_context::<Parts>();
    let locale = request::locale(&head.headers);
    if let Some(lookup) = head.extensions.get::<Lookup>() {
        provide_context(lookup.clone());
    }
    provide_context(StylePaths([
        assets::LEARN_STYLES.url(),
        assets::TOURNAMENT_STYLES.url(),
        assets::REVIEW_STYLES.url(),
    ]));
    // With this, Leptos has the page preload its lazy route.
    let parts = assets::PARTS.iter().map(|(route, modules)| {
        (
            route.to_string(),
            modules.iter().map(|it| it.to_string()).collect(),
        )
    });
    let manifest = (
        site::url(assets::CLIENT_DIRECTORY),
        parts.collect(),
        LOADER.to_owned(),
    );
    provide_context(WasmSplitManifest(ArcStoredValue::new(manifest)));
    let image = request::origin(&head.headers).unwrap_or_default() + &assets::WIDE_SCREENSHOT.url();
    let preview = view! {
        {meta().attr("property", "og:image").content(image)}
        <meta name="twitter:card" content="summary_large_image" />
        <MetaTags />
    };
    document(
        locale,
        preview,
        Body::Hydrated(view! { <App locale /> }.into_any()),
    )
}

/// The same for every address and language: the client draws the whole page in it.
pub fn offline() -> AnyView {
    sketch(String::new())
}

/// The same, showing this until then.
pub fn sketch(markup: String) -> AnyView {
    let locale = Locale::default();
    let head = view! {
        <title>{message!(locale, app.name)}</title>
        {site::is_static().then(|| view! { <meta name="description" content=message!(locale, app.description) /> })}
    };
    document(locale, head, Body::Redrawn(markup))
}

fn document(locale: Locale, head: impl IntoView + 'static, body: Body) -> AnyView {
    let [script, loader, wasm] = ["noughts.js", LOADER, "noughts.wasm"].map(assets::client);
    let codes: Vec<_> = languages::all()
        .iter()
        .copied()
        .map(languages::code)
        .collect();
    let (lang, is_rendered) = (languages::code(locale), matches!(body, Body::Hydrated(_)));
    let words = is_rendered.then(|| {
        let href = assets::client(&phrasebook::file_name(locale));
        view! { <link rel="preload" href=href r#as="fetch" crossorigin="" fetchpriority="low" /> }
    });
    // A page that is not rendered must suit everyone.
    let readers = if is_rendered {
        &[locale][..]
    } else {
        languages::all()
    };
    let notice = |class: &'static str, words: fn(Locale) -> &'static str| {
        let line = |&it: &Locale| {
            view! { <p lang=languages::code(it) dir=languages::direction(it)>{words(it)}</p> }
        };
        view! { <div class=class>{readers.iter().map(line).collect_view()}</div> }
    };
    // The app has one of its own.
    let failure =
        (!is_rendered).then(|| notice("load-notice failed", |it| message!(it, app.load_failed)));
    let old_browser = notice("load-notice old-browser", |it| {
        message!(it, app.needs_browser)
    });
    // A file server sends no headers of ours.
    let policy = site::is_static().then(|| {
        view! {
            <meta http-equiv="Content-Security-Policy" content=security::policy("", "") />
            <meta name="referrer" content="same-origin" />
        }
    });
    let app = match body {
        Body::Hydrated(app) => view! { <div id="app">{app}</div> }.into_any(),
        Body::Redrawn(markup) => view! { <div id="app" inner_html=markup></div> }.into_any(),
    };
    view! {
        <!DOCTYPE html>
        <html
            lang=lang
            dir=languages::direction(locale)
            data-base=site::base()
            data-static=site::is_static()
            data-rendered=is_rendered.then_some(lang)
            data-languages=codes.join(" ")
            data-build=assets::BUILD_ID
            data-words=assets::client("")
            data-game-files=Vec::from_iter(assets::GAME_FILES.iter().map(|it| it.url())).join(" ")
            data-learn-styles=assets::LEARN_STYLES.url()
            data-tournament-styles=assets::TOURNAMENT_STYLES.url()
            data-review-styles=assets::REVIEW_STYLES.url()
        >
            <head>
                <meta charset="utf-8" />
                {policy}
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="theme-color" content=BACKGROUND />
                // It blocks, because it must run before the first paint.
                <script src=BOOT.url()></script>
                // A half-parsed page would be painted, and then shift.
                <link rel="expect" href="#sprite" blocking="render" />
                <link rel="stylesheet" href=STYLES.url() />
                <link rel="preload" href=FONT.url() r#as="font" r#type="font/woff2" crossorigin="" />
                <link rel="modulepreload" href=script />
                <link rel="modulepreload" href=loader />
                <link rel="preload" href=wasm r#as="fetch" r#type="application/wasm" crossorigin="" fetchpriority="low" />
                {words}
                <link rel="icon" href=ICON.url() r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href=TOUCH_ICON.url() />
                <link rel="manifest" href=site::url(&site::manifest(lang)) />
                {head}
            </head>
            <body>
                {app} {failure} {old_browser}
                <noscript><p class="load-notice">{message!(locale, app.needs_script)}</p></noscript>
                <div id="sprite" hidden inner_html=[SPRITE, assets::TILES].concat()></div>
            </body>
        </html>
    }
    .into_any()
}
