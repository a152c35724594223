//! The document around the app. The client never hydrates it, so it costs no wasm.

use axum::http::request::Parts;
use leptos::{WasmSplitManifest, html::meta, nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;
use noughts_catalogue::{Locale, languages, message, phrasebook};

use super::{
    assets::{self, BOOT, FONT, ICON, STYLES, TOUCH_ICON},
    install::{BACKGROUND, manifest_path},
    request,
};
use crate::{
    app::App,
    pages::{Lookup, StylePaths},
};

const SPRITE: &str = include_str!("../../public/sprite.svg");
const LOADER: &str = "parts.js";

pub fn page() -> AnyView {
    let head = expect_context::<Parts>();
    let locale = request::locale(&head.headers);
    if let Some(lookup) = head.extensions.get::<Lookup>() {
        provide_context(lookup.clone());
    }
    provide_context(StylePaths([
        assets::LEARN_STYLES.path,
        assets::TOURNAMENT_STYLES.path,
    ]));
    // With this, Leptos has the page preload its lazy route.
    let parts = assets::PARTS.iter().map(|(route, modules)| {
        (
            route.to_string(),
            modules.iter().map(|it| it.to_string()).collect(),
        )
    });
    let manifest = (
        assets::CLIENT_DIRECTORY.to_owned(),
        parts.collect(),
        LOADER.to_owned(),
    );
    provide_context(WasmSplitManifest(ArcStoredValue::new(manifest)));
    let image = request::origin(&head.headers).unwrap_or_default() + assets::WIDE_SCREENSHOT.path;
    let preview = view! {
        {meta().attr("property", "og:image").content(image)}
        <meta name="twitter:card" content="summary_large_image" />
    };
    document(locale, preview, Some(view! { <App locale /> }))
}

/// The same for every address and language: the client draws the whole page in it.
pub fn offline() -> AnyView {
    let locale = Locale::default();
    document(
        locale,
        view! { <title>{message!(locale, app.name)}</title> },
        None::<()>,
    )
}

fn document(
    locale: Locale,
    head: impl IntoView + 'static,
    app: Option<impl IntoView + 'static>,
) -> AnyView {
    let [script, loader, wasm] = ["noughts.js", LOADER, "noughts.wasm"].map(assets::client);
    let start = format!(
        "import({script:?}).then(async (client) => {{\
         await client.default({{ module_or_path: {wasm:?} }}); await client.hydrate(); \
         }}).catch((error) => {{ document.documentElement.dataset.failed = \"\"; throw error; }});",
    );
    let codes: Vec<_> = languages::all()
        .iter()
        .copied()
        .map(languages::code)
        .collect();
    let (lang, is_rendered) = (languages::code(locale), app.is_some());
    let words = is_rendered.then(|| {
        let href = assets::client(&phrasebook::file_name(locale, phrasebook::APP));
        view! { <link rel="preload" href=href r#as="fetch" crossorigin="" fetchpriority="low" /> }
    });
    // The app has its own notices. The shell's must suit everyone.
    let failed = |&locale: &Locale| {
        view! { <p lang=languages::code(locale)>{message!(locale, app.load_failed)}</p> }
    };
    let failure = (!is_rendered).then(|| {
        view! { <div class="load-notice failed">{languages::all().iter().map(failed).collect_view()}</div> }
    });
    let app = match app {
        Some(app) => view! { <div id="app">{app}</div> }.into_any(),
        None => view! { <div id="app"></div> }.into_any(),
    };
    view! {
        <!DOCTYPE html>
        <html
            lang=lang
            data-rendered=is_rendered.then_some(lang)
            data-languages=codes.join(" ")
            data-build=assets::BUILD_ID
            data-words=assets::client("")
            data-network=assets::NETWORK.path
            data-ultimate=assets::ULTIMATE.path
            data-puzzles=assets::PUZZLES.path
            data-learn-styles=assets::LEARN_STYLES.path
            data-tournament-styles=assets::TOURNAMENT_STYLES.path
        >
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="theme-color" content=BACKGROUND />
                // It blocks, because it must run before the first paint.
                <script src=BOOT.path></script>
                // A half-parsed page would be painted, and then shift.
                <link rel="expect" href="#sprite" blocking="render" />
                <link rel="stylesheet" href=STYLES.path />
                <link rel="preload" href=FONT.path r#as="font" r#type="font/woff2" crossorigin="" />
                <link rel="modulepreload" href=script />
                <link rel="modulepreload" href=loader />
                <link rel="preload" href=wasm r#as="fetch" r#type="application/wasm" crossorigin="" fetchpriority="low" />
                {words}
                <link rel="icon" href=ICON.path r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href=TOUCH_ICON.path />
                <link rel="manifest" href=manifest_path(locale) />
                {head}
                <MetaTags />
                <script type="module" nonce=use_nonce() inner_html=start></script>
            </head>
            <body>
                {app} {failure}
                <noscript><p class="load-notice">{message!(locale, app.needs_script)}</p></noscript>
                <div id="sprite" hidden inner_html=SPRITE></div>
            </body>
        </html>
    }
    .into_any()
}
