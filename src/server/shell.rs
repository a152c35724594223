//! The document around the app. The client never hydrates it, so it costs no wasm.

use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;

use super::assets::{BOOT_SCRIPT, FONT, ICON, SCRIPT, STYLES, WASM};
use crate::{app::App, text::t};

const SPRITE: &str = include_str!("../../public/sprite.svg");

#[component]
pub fn Shell() -> impl IntoView {
    let start = format!(
        "import({script:?}).then(async (client) => {{\
         await client.default({{ module_or_path: {wasm:?} }}); client.hydrate(); \
         }}).catch((error) => {{ document.documentElement.dataset.failed = \"\"; throw error; }});",
        script = SCRIPT.path,
        wasm = WASM.path,
    );
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="description" content=t!(app.description) />
                <script nonce=use_nonce() inner_html=BOOT_SCRIPT></script>
                <link rel="stylesheet" href=STYLES.path />
                <link rel="preload" href=FONT.path r#as="font" r#type="font/woff2" crossorigin="" />
                <link rel="modulepreload" href=SCRIPT.path />
                <link rel="preload" href=WASM.path r#as="fetch" r#type="application/wasm" crossorigin="" fetchpriority="low" />
                <link rel="icon" href=ICON.path r#type="image/svg+xml" />
                <script type="module" nonce=use_nonce() inner_html=start></script>
                <MetaTags />
            </head>
            <body>
                <App />
                <noscript><p class="board-notice">{t!(app.needs_script)}</p></noscript>
                <div class="decorations" aria-hidden="true" inner_html="<i></i>".repeat(8)></div>
                <div hidden inner_html=SPRITE></div>
            </body>
        </html>
    }
}
