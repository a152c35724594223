//! The document around the app. The client never hydrates it, so it costs no wasm.

use axum::http::request::Parts;
use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;
use noughts_catalogue::{Locale, languages, message};

use super::{
    assets::{BOOT_SCRIPT, FONT, ICON, SCRIPT, STYLES, TOUCH_ICON, WASM},
    install::{BACKGROUND, MANIFEST_PATH},
};
use crate::app::App;

const SPRITE: &str = include_str!("../../public/sprite.svg");

pub fn page() -> AnyView {
    let request = use_context::<Parts>();
    let locale = request.map_or_else(Locale::default, |request| super::locale(&request.headers));
    document(
        locale,
        MetaTags().into_any(),
        view! { <App locale /> }.into_any(),
    )
}

/// The same for every address and language: the client draws the whole page in it.
pub fn offline() -> AnyView {
    let locale = Locale::default();
    let title = view! { <title>{message!(locale, app.name)}</title> };
    document(locale, title.into_any(), ().into_any())
}

fn document(locale: Locale, head: AnyView, app: AnyView) -> AnyView {
    let start = format!(
        "import({script:?}).then(async (client) => {{\
         await client.default({{ module_or_path: {wasm:?} }}); client.hydrate(); \
         }}).catch((error) => {{ document.documentElement.dataset.failed = \"\"; throw error; }});",
        script = SCRIPT.path,
        wasm = WASM.path,
    );
    let codes: Vec<_> = languages::all()
        .iter()
        .copied()
        .map(languages::code)
        .collect();
    view! {
        <!DOCTYPE html>
        <html lang=languages::code(locale) data-languages=codes.join(" ")>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=message!(locale, app.description) />
                <meta name="theme-color" content=BACKGROUND />
                <script nonce=use_nonce() inner_html=BOOT_SCRIPT></script>
                <link rel="stylesheet" href=STYLES.path />
                <link rel="preload" href=FONT.path r#as="font" r#type="font/woff2" crossorigin="" />
                <link rel="modulepreload" href=SCRIPT.path />
                <link rel="preload" href=WASM.path r#as="fetch" r#type="application/wasm" crossorigin="" fetchpriority="low" />
                <link rel="icon" href=ICON.path r#type="image/svg+xml" />
                <link rel="apple-touch-icon" href=TOUCH_ICON.path />
                <link rel="manifest" href=MANIFEST_PATH />
                <script type="module" nonce=use_nonce() inner_html=start></script>
                {head}
            </head>
            <body>
                <div id="app">{app}</div>
                <noscript><p class="load-notice">{message!(locale, app.needs_script)}</p></noscript>
                <div hidden inner_html=SPRITE></div>
            </body>
        </html>
    }
    .into_any()
}
