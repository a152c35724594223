//! The HTTP server.

mod assets;
pub mod files;
mod install;
mod invitation;

mod outside;
mod security;
mod shell;

use std::time::Duration;

use axum::{
    Router,
    middleware::{from_fn, from_fn_with_state, map_request_with_state, map_response},
    routing::{MethodRouter, get},
};
use leptos::prelude::AnyView;
use noughts_server::rooms::Rooms;
use tower_http::{CompressionLevel, compression::CompressionLayer};

use crate::site;

pub const HEALTH_PATH: &str = "/healthz";

pub fn router(rooms: &Rooms, timeout: Duration) -> Router {
    // Only fails if it has been done already.
    _ = any_spawner::Executor::init_tokio();
    let inside = assets::router()
        .merge(install::router())
        .merge(noughts_server::api::router())
        .route(&install::shell_path(), render(shell::offline))
        .route(HEALTH_PATH, rooms.health())
        .merge(rooms.router());
    let pages = render(shell::page).layer(from_fn_with_state(rooms.clone(), invitation::look_up));
    let whole = match site::base() {
        "" => inside.fallback(pages),
        base => Router::new()
            .nest(base, inside)
            .route(HEALTH_PATH, rooms.health())
            .fallback(pages.layer(from_fn(outside::answer))),
    };
    whole
        .layer(from_fn(noughts_server::http::answer_head))
        .layer(from_fn_with_state(
            timeout,
            noughts_server::http::limit_request,
        ))
        .layer(map_request_with_state(rooms.clone(), Rooms::notice_proxy))
        .layer(map_response(security::add_common_headers))
}

fn render(document: fn() -> AnyView) -> MethodRouter {
    let handler = leptos_axum::render_app_async_with_context(security::set_page_headers, document);
    get(handler).layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}
