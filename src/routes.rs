//! Which page each path leads to, and which part of the client holds it.
//!
//! Only Home and a game are in the main wasm module. The build cuts out each function
//! marked `wasm_split`, with all that only it reaches, as a part that is fetched on demand.

use leptos::prelude::AnyView;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::pages;

/// An online game's code follows it.
pub const ROOM_PREFIX: &str = "/g/";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Home,
    Start,
    Play,
    Watch,
    Review,
    Daily,
    Rush,
    Lobby,
    Room,
    Settings,
    Stats,
    Help,
    Unknown,
}

impl Route {
    pub fn of(path: &str) -> Route {
        match path.strip_suffix('/').unwrap_or(path) {
            "" => Route::Home,
            "/start" => Route::Start,
            "/play" => Route::Play,
            "/watch" => Route::Watch,
            "/review" => Route::Review,
            "/daily" => Route::Daily,
            "/rush" => Route::Rush,
            "/online" => Route::Lobby,
            path if path.starts_with(ROOM_PREFIX) => Route::Room,
            "/settings" => Route::Settings,
            "/stats" => Route::Stats,
            "/help" => Route::Help,
            _ => Route::Unknown,
        }
    }

    /// The name that its part has in `wasm_split` below.
    #[cfg(feature = "ssr")]
    pub fn part(self) -> Option<&'static str> {
        match self {
            Route::Home | Route::Start | Route::Play | Route::Unknown => None,
            Route::Watch => Some("watch"),
            Route::Review => Some("review"),
            Route::Daily | Route::Rush => Some("puzzles"),
            Route::Lobby | Route::Room => Some("online"),
            Route::Settings | Route::Stats | Route::Help => Some("menus"),
        }
    }
}

type Draw = fn(&Destination) -> AnyView;
type Fetched<T> = Result<T, SplitLoaderError>;

/// An address whose page is ready to be drawn.
#[derive(Clone)]
pub struct Destination {
    pub path: String,
    pub query: String,
    draw: Draw,
}

impl Destination {
    /// On the server it is ready at once, and never fails.
    pub async fn fetch(address: &str) -> Fetched<Destination> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let draw: Draw = match Route::of(path) {
            Route::Home => |_| pages::home(),
            Route::Start => |to| pages::start(&to.query),
            Route::Play => |to| pages::play(&to.query),
            Route::Unknown => |to| pages::not_found(&to.path),
            Route::Watch => watch().await?,
            Route::Review => review().await?,
            route @ (Route::Daily | Route::Rush) => puzzles(route).await?,
            route @ (Route::Lobby | Route::Room) => online(route).await?,
            route @ (Route::Settings | Route::Stats | Route::Help) => menus(route).await?,
        };
        Ok(Destination {
            path: path.to_owned(),
            query: query.to_owned(),
            draw,
        })
    }

    pub fn draw(&self) -> AnyView {
        (self.draw)(self)
    }
}

#[wasm_split(watch, fallible)]
fn watch() -> Fetched<Draw> {
    Ok(|to| pages::watch(&to.query))
}

#[wasm_split(review, fallible)]
fn review() -> Fetched<Draw> {
    Ok(|to| pages::review(&to.query))
}

#[wasm_split(puzzles, fallible)]
fn puzzles(route: Route) -> Fetched<Draw> {
    Ok(match route {
        Route::Daily => |to| pages::daily(&to.query),
        _ => |_| pages::rush(),
    })
}

#[wasm_split(online, fallible)]
fn online(route: Route) -> Fetched<Draw> {
    Ok(match route {
        Route::Lobby => |_| pages::lobby(),
        _ => |to| pages::room(&to.path[ROOM_PREFIX.len()..]),
    })
}

#[wasm_split(menus, fallible)]
fn menus(route: Route) -> Fetched<Draw> {
    Ok(match route {
        Route::Settings => |_| pages::settings(),
        Route::Stats => |_| pages::stats(),
        _ => |_| pages::help(),
    })
}
