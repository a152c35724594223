//! The Noughts app: pages rendered by the server, then hydrated in the browser.

mod announcer;
mod app;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "hydrate")]
mod client;
mod components;
mod computer;
#[cfg(feature = "ssr")]
mod embedded_network;
mod envelope;
mod history;
mod html;
mod navigator;
mod pages;
mod preferences;
mod reactive;
mod routes;
#[cfg(feature = "ssr")]
mod server;
mod sounds;
mod speaker;
mod state;
mod text;
