//! The document as a whole: readiness, focus and appearance.

use leptos::prelude::{document, window};
use web_sys::{
    CustomEvent, CustomEventInit, Element, ScrollIntoViewOptions, ScrollLogicalPosition,
};

const READY: &str = "data-ready";

pub fn root() -> Element {
    document().document_element().expect("a page has a root")
}

/// `public/boot/early-taps.js` watches for this, and replays the taps that it kept.
pub fn mark_ready() {
    _ = root().remove_attribute("data-redraw");
    _ = root().remove_attribute("data-failed");
    _ = root().set_attribute(READY, "");
}

pub fn mark_failed() {
    _ = root().set_attribute("data-failed", "");
}

/// False while the page that the server sent is coming alive.
pub fn is_ready() -> bool {
    root().has_attribute(READY)
}

/// Its path is in this attribute of `<html>`.
pub fn add_stylesheet(id: &str, attribute: &str) -> Option<()> {
    if document().get_element_by_id(id).is_none() {
        let (link, path) = (
            document().create_element("link").ok()?,
            root().get_attribute(attribute)?,
        );
        for (name, value) in [("id", id), ("rel", "stylesheet"), ("href", &path)] {
            link.set_attribute(name, value).ok()?;
        }
        document().head()?.append_child(&link).ok()?;
    }
    Some(())
}

pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// In capitals, such as `H1`.
pub fn focused_tag() -> Option<String> {
    document().active_element().map(|it| it.tag_name())
}

/// Whether the focused element has just been removed or hidden.
pub fn focus_is_lost() -> bool {
    focused_tag().is_none_or(|tag| tag == "BODY")
}

pub fn holds_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Hands the settings, as they are stored, to `public/boot/appearance.js`.
pub fn apply_appearance(settings: &str) {
    let details = CustomEventInit::new();
    details.set_detail(&settings.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("settings", &details) {
        _ = window().dispatch_event(&event);
    }
}

pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

pub fn vibrate(milliseconds: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}
