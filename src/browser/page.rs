//! The document as a whole: readiness, focus and the address bar.

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

const READY: &str = "data-ready";

pub fn root() -> Element {
    document().document_element().expect("a page has a root")
}

/// `public/boot/early-taps.js` watches for this, and replays the taps that it kept.
#[cfg(feature = "hydrate")]
pub fn mark_ready() {
    _ = root().set_attribute(READY, "");
}

/// False while the page that the server sent is coming alive.
pub fn is_ready() -> bool {
    root().has_attribute(READY)
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        _ = element.focus();
    }
}

/// Whether the focused element has just been removed or hidden.
pub fn focus_is_lost() -> bool {
    let focused = document().active_element();
    focused.is_none_or(|element| element.tag_name() == "BODY")
}

/// Rewrites the current entry of the history, if it is for the same page. Just
/// after a link is followed, it can still be the previous page's.
pub fn replace_address(address: &str) {
    let path = window().location().pathname().unwrap_or_default();
    let same_page = address.split('?').next() == Some(path.trim_end_matches('/'));
    if let (true, Ok(history)) = (same_page, window().history()) {
        // Safari refuses changes that come too quickly; the next one catches up.
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}
