//! The address bar and its history. An address here is a path and its query.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlAnchorElement, MouseEvent};

pub fn current() -> String {
    let location = window().location();
    [location.pathname(), location.search()]
        .map(Result::unwrap_or_default)
        .concat()
}

/// Where a plain click on a link to one of the app's pages leads.
pub fn followed_link(event: &MouseEvent, is_page: fn(&str) -> bool) -> Option<String> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let link = target.closest("a[href^='/']:not([download], [target])");
    let link: HtmlAnchorElement = link.ok()??.unchecked_into();
    let is_chord = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let is_ours = !is_chord && !event.default_prevented() && is_page(&link.pathname());
    is_ours.then(|| link.pathname() + &link.search())
}

pub fn push(address: &str) {
    if let (true, Ok(history)) = (address != current(), window().history()) {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(address));
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Rewrites the current entry, if it is for the same page. Just after Back, it is already another's.
pub fn replace(address: &str) {
    let path = window().location().pathname().unwrap_or_default();
    let same_page = address.split('?').next() == Some(path.trim_end_matches('/'));
    if let (true, Ok(history)) = (same_page, window().history()) {
        // Safari refuses changes that come too quickly; the next one catches up.
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

/// Leaves the running client behind.
pub fn load(address: &str) {
    _ = window().location().assign(address);
}
