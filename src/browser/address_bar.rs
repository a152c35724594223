//! The address bar. An address here is a path and its query.
//!
//! A page rewrites its own entry here, not through the router, which would take that for a new
//! visit. `public/boot` makes again any change that the browser refuses.

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsValue;

pub fn path(address: &str) -> &str {
    let path = address.split('?').next().unwrap_or_default();
    path.trim_end_matches('/')
}

/// Where the router last arrived, or is going.
pub fn use_router_address() -> Signal<String> {
    let location = use_location();
    Signal::derive(move || {
        let address = [location.pathname.get(), location.search.get()].join("?");
        address.trim_end_matches('?').to_owned()
    })
}

/// The id of the bookmark that this entry of the history belongs to.
pub fn bookmark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn push_unless_at(address: &str) {
    let is_there = location()
        .pathname()
        .is_ok_and(|shown| path(&shown) == path(address));
    if let (false, Ok(history)) = (is_there, window().history()) {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

pub fn replace(address: &str, bookmark: Option<&str>) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&bookmark.into(), "", Some(address));
    }
}

/// Leaves the running client behind.
pub fn load(address: &str) {
    _ = location().assign(address);
}
