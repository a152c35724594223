//! The Noughts app: pages rendered by the server, then hydrated in the browser.

#![recursion_limit = "256"]

mod app;
mod browser;
#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "hydrate")]
mod client;
mod components;
mod game;
mod pages;
#[cfg(feature = "ssr")]
mod server;
mod services;
mod site;
