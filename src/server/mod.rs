//! The HTTP server.

mod assets;
mod security;
mod shell;

use axum::{Router, middleware::map_response, routing::get};

pub fn router() -> Router {
    // Only fails if it has been done already.
    _ = any_spawner::Executor::init_tokio();
    let pages =
        leptos_axum::render_app_async_with_context(security::set_page_headers, shell::Shell);
    assets::router()
        .route("/healthz", get("ok\n"))
        .fallback(get(pages))
        .layer(map_response(security::add_common_headers))
}
