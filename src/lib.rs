//! The Noughts app: pages rendered by the server, then hydrated in the browser.

// Its logic is tested in the crates. Looking here for tests would compile every view twice more.
#![cfg(not(any(test, doctest)))]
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

use noughts_site as site;
