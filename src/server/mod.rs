//! The HTTP server.

mod assets;
mod install;
mod security;
mod shell;

use axum::{
    Router,
    http::{HeaderMap, header},
    middleware::map_response,
    routing::{MethodRouter, get},
};
use leptos::prelude::AnyView;
use noughts_catalogue::{Locale, languages};
use tower_http::{CompressionLevel, compression::CompressionLayer};

pub fn router() -> Router {
    // Only fails if it has been done already.
    _ = any_spawner::Executor::init_tokio();
    assets::router()
        .merge(install::router())
        .merge(noughts_api::router(crate::embedded_network::load()))
        .route(&install::shell_path(), render(shell::offline))
        .route("/healthz", get("ok\n"))
        .fallback(render(shell::page))
        .layer(map_response(security::add_common_headers))
}

fn render(document: fn() -> AnyView) -> MethodRouter {
    let handler = leptos_axum::render_app_async_with_context(security::set_page_headers, document);
    get(handler).layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}

fn locale(request: &HeaderMap) -> Locale {
    let text = |name| {
        request
            .get(name)
            .map(|value| String::from_utf8_lossy(value.as_bytes()))
            .unwrap_or_default()
    };
    languages::for_request(&text(header::COOKIE), &text(header::ACCEPT_LANGUAGE))
}
