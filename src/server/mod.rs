//! The HTTP server.

mod assets;
mod security;
mod shell;

use axum::{Router, middleware::map_response, routing::get};
use tower_http::{CompressionLevel, compression::CompressionLayer};

pub fn router() -> Router {
    // Only fails if it has been done already.
    _ = any_spawner::Executor::init_tokio();
    let pages =
        leptos_axum::render_app_async_with_context(security::set_page_headers, shell::Shell);
    assets::router()
        .route("/healthz", get("ok\n"))
        .fallback(get(pages).layer(CompressionLayer::new().quality(CompressionLevel::Fastest)))
        .layer(map_response(security::add_common_headers))
}
