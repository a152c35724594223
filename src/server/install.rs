//! What makes the app installable, and playable offline.

use axum::{
    Router,
    extract::RawQuery,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};
use noughts_catalogue::{Locale, languages, message};
use serde_json::json;

use super::{
    assets::{self, Asset, BUILD_ID},
    request,
};

const MANIFEST_PATH: &str = "/manifest.webmanifest";
/// Cream's `--bg`.
pub const BACKGROUND: &str = "#fff5e3";

const WORKER: &str = include_str!("../../public/worker/sw.js");

pub fn router() -> Router {
    Router::new()
        .route(MANIFEST_PATH, get(manifest))
        .route("/sw.js", get(worker))
}

/// Named after the build, so that a worker can never cache another build's shell.
pub fn shell_path() -> String {
    format!("/assets/shell.{BUILD_ID}.html")
}

async fn worker() -> impl IntoResponse {
    let files: Vec<_> = assets::OFFLINE.iter().map(|asset| asset.path).collect();
    let build = json!({ "id": BUILD_ID, "shell": shell_path(), "files": files });
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, format!("const BUILD = {build};\n{WORKER}"))
}

/// Browsers fetch a manifest without cookies, so its address names the page's language.
pub fn manifest_path(locale: Locale) -> String {
    format!("{MANIFEST_PATH}?{}", languages::code(locale))
}

async fn manifest(RawQuery(query): RawQuery, headers: HeaderMap) -> impl IntoResponse {
    let named = query.and_then(|code| languages::named(&code));
    let locale = named.unwrap_or_else(|| request::locale(&headers));
    let icon = |asset: &Asset, sizes, purpose| json!({ "src": asset.path, "type": "image/png", "sizes": sizes, "purpose": purpose });
    let screenshot = |asset: &Asset, sizes, form_factor| {
        let label = message!(locale, app.tagline);
        json!({ "src": asset.path, "type": "image/png", "sizes": sizes, "form_factor": form_factor, "label": label })
    };
    let shortcut = |name, url| json!({ "name": name, "url": url, "icons": [icon(&assets::ICON_192, "192x192", "any")] });
    let manifest = json!({
        "id": "/",
        "name": message!(locale, app.name),
        "short_name": message!(locale, app.name),
        "description": message!(locale, app.description),
        "lang": languages::code(locale),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "categories": ["games"],
        "theme_color": BACKGROUND,
        "background_color": BACKGROUND,
        "icons": [
            icon(&assets::ICON_192, "192x192", "any"),
            icon(&assets::ICON_512, "512x512", "any"),
            icon(&assets::MASKABLE_192, "192x192", "maskable"),
            icon(&assets::MASKABLE_512, "512x512", "maskable"),
        ],
        "screenshots": [
            screenshot(&assets::HOME_SCREENSHOT, "390x844", "narrow"),
            screenshot(&assets::GAME_SCREENSHOT, "390x844", "narrow"),
            screenshot(&assets::WIDE_SCREENSHOT, "1280x800", "wide"),
        ],
        "shortcuts": [
            shortcut(message!(locale, error.new_game), "/play"),
            shortcut(message!(locale, play.friends), "/play?vs=friend"),
            shortcut(message!(locale, daily.title), "/daily"),
            shortcut(message!(locale, stats.title), "/stats"),
        ],
    });
    let headers = [
        (header::CONTENT_TYPE, "application/manifest+json"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept-Language, Cookie"),
    ];
    (headers, manifest.to_string())
}
