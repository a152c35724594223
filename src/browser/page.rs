//! The document as a whole: readiness, focus and appearance.

use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::events;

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

/// Whether this is the first page after a reload.
pub fn is_reloading() -> bool {
    let entries = window()
        .performance()
        .map(|it| it.get_entries_by_type("navigation"));
    let kind = entries.and_then(|it| Reflect::get(&it.get(0), &"type".into()).ok());
    !is_ready() && kind.is_some_and(|kind| kind == "reload")
}

/// Unless it is there already.
pub fn add_stylesheet(id: &str, path: &str) -> Option<()> {
    if document().get_element_by_id(id).is_none() {
        let link = document().create_element("link").ok()?;
        for (name, value) in [("id", id), ("rel", "stylesheet"), ("href", path)] {
            link.set_attribute(name, value).ok()?;
        }
        document().head()?.append_child(&link).ok()?;
    }
    Some(())
}

pub fn reveal(element: &Element) {
    scroll_to(element, ScrollLogicalPosition::Nearest);
}

/// Reveals it in the middle of the width.
pub fn centre(element: &Element) {
    scroll_to(element, ScrollLogicalPosition::Center);
}

fn scroll_to(element: &Element, across: ScrollLogicalPosition) {
    let options = ScrollIntoViewOptions::new();
    options.set_inline(across);
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Gives the focus to the element that the address names after its `#`, if there is one.
pub fn focus_fragment() -> Option<()> {
    let fragment = window().location().hash().ok()?;
    let element = document().get_element_by_id(fragment.get(1..)?)?;
    element.unchecked_into::<HtmlElement>().focus().ok()
}

/// In capitals, such as `H1`.
pub fn focused_tag() -> Option<String> {
    document().active_element().map(|it| it.tag_name())
}

/// What a screen reader would call the focused cell of a board.
pub fn focused_cell_name() -> Option<String> {
    let focused = document().active_element()?;
    focused
        .get_attribute("data-cell")
        .and(focused.get_attribute("aria-label"))
}

/// Whether the focused element has just been removed or hidden.
pub fn focus_is_lost() -> bool {
    focused_tag().is_none_or(|tag| tag == "BODY")
}

/// The same, but also before the browser has noticed that the element is hidden.
pub fn focus_is_unseen() -> bool {
    focus_is_lost()
        || document()
            .active_element()
            .is_some_and(|it| it.client_width() == 0)
}

pub fn open_sheet() -> Option<HtmlDialogElement> {
    Some(
        document()
            .query_selector("dialog[open]")
            .ok()??
            .unchecked_into(),
    )
}

/// Gives the focus to the first element of this kind.
pub fn focus_first(kind: &str) -> Option<()> {
    let element = document().query_selector(kind).ok()??;
    element.unchecked_into::<HtmlElement>().focus().ok()
}

/// Scrolls a list, and not the page, so that its item of this kind shows. If the list has the
/// focus, that item takes it.
pub fn keep_up(list: &str, kind: &str) -> Option<()> {
    let list = &document().query_selector(list).ok()??;
    let item: HtmlElement = list.query_selector(kind).ok()??.unchecked_into();
    holds_focus(list).then(|| item.focus());
    let (top, bottom) = (item.offset_top(), item.offset_top() + item.offset_height());
    list.set_scroll_top(
        list.scroll_top()
            .min(top)
            .max(bottom - list.client_height()),
    );
    Some(())
}

pub fn holds_focus(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// The same, but not if a pointer put it there.
pub fn holds_visible_focus(element: &Element) -> bool {
    element
        .query_selector(":focus-visible")
        .is_ok_and(|it| it.is_some())
}

/// Hands the settings, as they are stored, to `public/boot/appearance.js`.
pub fn apply_appearance(settings: &str) {
    events::send_detail("settings", settings);
}

pub fn can_vibrate() -> bool {
    Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

pub fn vibrate(milliseconds: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}
