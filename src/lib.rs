//! The Noughts app: pages rendered by the server, then hydrated in the browser.

mod announcer;
mod app;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "hydrate")]
mod client;
mod components;
mod history;
mod html;
mod pages;
mod preferences;
#[cfg(feature = "ssr")]
mod server;
mod sounds;
mod speaker;
mod state;
mod text;
