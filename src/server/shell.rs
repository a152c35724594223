//! The document around the app. The client never hydrates it, so it costs no wasm.

use axum::http::request::Parts;
use futures::FutureExt;
use leptos::{html::meta, nonce::use_nonce, prelude::*};
use noughts_catalogue::{Locale, languages, message};

use super::{
    assets::{self, BOOT_SCRIPT, FONT, ICON, STYLES, TOUCH_ICON},
    install::{BACKGROUND, MANIFEST_PATH},
};
use crate::{
    app::App,
    envelope::Head,
    routes::{Destination, Route},
};

const SPRITE: &str = include_str!("../../public/sprite.svg");

pub fn page() -> AnyView {
    let request = expect_context::<Parts>();
    let locale = super::locale(&request.headers);
    let address = request.uri.path_and_query().map_or("/", |it| it.as_str());
    let Some(Ok(destination)) = Destination::fetch(address).now_or_never() else {
        unreachable!("the server has no parts to fetch");
    };
    let part = Route::of(&destination.path).part();
    // The body comes first, because the page decides what the head says.
    let head = Head::default();
    provide_context(head);
    let app = view! { <App locale destination /> }.to_html();
    let (title, description) = (head.title.get_value(), head.description.get_value());
    document(locale, title, description, part, app)
}

/// The same for every address and language: the client draws the whole page in it.
pub fn offline() -> AnyView {
    let locale = Locale::default();
    let title = message!(locale, app.name).to_owned();
    document(locale, title, None, None, String::new())
}

fn document(
    locale: Locale,
    title: String,
    description: Option<String>,
    part: Option<&str>,
    app: String,
) -> AnyView {
    let description = description.unwrap_or_else(|| message!(locale, app.description).to_owned());
    let [script, loader, wasm] = ["noughts.js", "parts.js", "noughts.wasm"].map(assets::client);
    let parts = assets::PARTS.iter().filter(|(name, _)| Some(*name) == part);
    let modules = parts
        .flat_map(|(_, files)| *files)
        .copied()
        .map(assets::client);
    let preloads = [wasm.clone()].into_iter().chain(modules).map(|module| {
        view! { <link rel="preload" href=module r#as="fetch" r#type="application/wasm" crossorigin="" fetchpriority="low" /> }
    });
    let preview = |property, content: String| meta().content(content).attr("property", property);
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
    view! {
        <!DOCTYPE html>
        <html lang=languages::code(locale) data-languages=codes.join(" ") data-network=assets::NETWORK.path data-puzzles=assets::PUZZLES.path>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <title>{title.clone()}</title>
                <meta name="description" content=description.clone() />
                {preview("og:title", title)}
                {preview("og:description", description)}
                <meta name="theme-color" content=BACKGROUND />
                <script nonce=use_nonce() inner_html=BOOT_SCRIPT></script>
                <link rel="stylesheet" href=STYLES.path />
                <link rel="preload" href=FONT.path r#as="font" r#type="font/woff2" crossorigin="" />
                <link rel="modulepreload" href=script />
                <link rel="modulepreload" href=loader />
                {preloads.collect_view()}
                <link rel="icon" href=ICON.path r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href=TOUCH_ICON.path />
                <link rel="manifest" href=MANIFEST_PATH />
                <script type="module" nonce=use_nonce() inner_html=start></script>
            </head>
            <body>
                <div id="app" inner_html=app></div>
                <noscript><p class="load-notice">{message!(locale, app.needs_script)}</p></noscript>
                <div hidden inner_html=SPRITE></div>
            </body>
        </html>
    }
    .into_any()
}
