//! The address bar. An address here is a path and its query.
//!
//! A page rewrites its own entry here, not through the router, which would take that for a new
//! visit. `public/boot` makes again any change that the browser refuses.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use wasm_bindgen::JsValue;

use crate::site;

pub fn path(address: &str) -> &str {
    let path = address.split('?').next().unwrap_or_default();
    path.trim_end_matches('/')
}

/// Where the router last arrived, or is going.
pub fn use_router_address() -> Signal<String> {
    let location = use_location();
    Signal::derive(move || {
        let path = location.pathname.read();
        let address = [site::address(&path).unwrap_or("/"), &location.search.read()].join("?");
        address.trim_end_matches('?').to_owned()
    })
}

/// Has the router go to an address, in a new entry of the history or in place of this one.
pub fn use_way_to(replace: bool) -> impl Fn(&str) + Send + Sync {
    let navigate = use_navigate();
    move |address| navigate(&site::url(address), options(replace))
}

/// For an address that has been through [`site::url`].
pub fn options(replace: bool) -> NavigateOptions {
    NavigateOptions {
        replace,
        resolve: false,
        ..Default::default()
    }
}

/// The id of the bookmark that this entry of the history belongs to.
pub fn bookmark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn push_unless_at(address: &str) {
    let is_there = location()
        .pathname()
        .is_ok_and(|shown| path(&shown) == path(&site::url(address)));
    if let (false, Ok(history)) = (is_there, window().history()) {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(&site::url(address)));
    }
}

pub fn replace(address: &str, bookmark: Option<&str>) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&bookmark.into(), "", Some(&site::url(address)));
    }
}

/// Leaves the running client behind.
pub fn load(address: &str) {
    _ = location().assign(&site::url(address));
}
