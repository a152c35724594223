//! The Noughts app: pages rendered by the server, then hydrated in the browser.

mod announcer;
mod app;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
mod components;
mod html;
mod pages;
#[cfg(feature = "ssr")]
mod server;
mod state;
mod text;

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    leptos::mount::hydrate_body(app::App);
    // Queued behind the first run of every effect.
    leptos::task::spawn_local(async { browser::page::mark_ready() });
}
