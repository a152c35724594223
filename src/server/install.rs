//! What makes the app installable, and playable offline.

use axum::{
    Router,
    extract::RawQuery,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};
use noughts_server::request;
use noughts_words::{Locale, languages, message};
use serde_json::json;

use super::assets::{self, Asset, BUILD_ID};
use crate::{
    app::{ONLINE_PAGES, PAGES},
    site,
};

pub const WORKER_PATH: &str = "/sw.js";
/// Cream's `--bg`.
pub const BACKGROUND: &str = "#fff5e3";

const WORKER: &str = include_str!("../../public/worker/sw.js");

pub fn router() -> Router {
    Router::new()
        .route("/manifest.webmanifest", get(serve_manifest))
        .route(WORKER_PATH, get(serve_worker))
}

/// Named after the build, so that a worker can never cache another build's shell.
pub fn shell_path() -> String {
    let kind = if site::is_static() { "static-" } else { "" };
    format!("/assets/{kind}shell.{BUILD_ID}.html")
}

pub fn worker() -> String {
    let files: Vec<_> = assets::OFFLINE.iter().map(|asset| asset.url()).collect();
    let pages = [PAGES, if site::is_static() { &[] } else { ONLINE_PAGES }].concat();
    let build = json!({ "id": BUILD_ID, "shell": site::url(&shell_path()), "files": files, "base": site::base(), "pages": pages });
    format!("const BUILD = {build};\n{WORKER}")
}

async fn serve_worker() -> impl IntoResponse {
    let headers = [
        (header::CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, worker())
}

async fn serve_manifest(RawQuery(query): RawQuery, request: HeaderMap) -> impl IntoResponse {
    let named = query.and_then(|code| languages::named(&code));
    let headers = [
        (header::CONTENT_TYPE, "application/manifest+json"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept-Language, Cookie"),
    ];
    (
        headers,
        manifest(named.unwrap_or_else(|| request::locale(&request))),
    )
}

pub fn manifest(locale: Locale) -> String {
    let icon = |asset: &Asset, sizes, purpose| json!({ "src": asset.url(), "type": "image/png", "sizes": sizes, "purpose": purpose });
    let screenshot = |asset: &Asset, sizes, form_factor| {
        let label = message!(locale, app.tagline);
        json!({ "src": asset.url(), "type": "image/png", "sizes": sizes, "form_factor": form_factor, "label": label })
    };
    let shortcut = |name, url| json!({ "name": name, "url": site::url(url), "icons": [icon(&assets::ICON_192, "192x192", "any")] });
    let manifest = json!({
        "id": site::url("/"),
        "name": message!(locale, app.name),
        "short_name": message!(locale, app.name),
        "description": message!(locale, app.description),
        "lang": languages::code(locale),
        "dir": languages::direction(locale),
        "start_url": site::url("/"),
        "scope": site::url("/"),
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
    manifest.to_string()
}
