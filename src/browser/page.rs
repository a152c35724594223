//! The document as a whole: readiness, focus and global events.

use leptos::{ev, prelude::*};
use noughts_saves::{Format, Settings};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, HtmlDialogElement, HtmlElement, KeyboardEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

const READY: &str = "data-ready";

pub fn root() -> Element {
    document().document_element().expect("a page has a root")
}

/// `public/boot/early-taps.js` watches for this, and replays the taps that it kept.
pub fn mark_ready() {
    _ = root().remove_attribute("data-redraw");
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

pub fn reveal(selector: &str) {
    if let Some(element) = find::<Element>(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Whether the focused element has just been removed or hidden.
pub fn focus_is_lost() -> bool {
    let focused = document().active_element();
    focused.is_none_or(|element| element.tag_name() == "BODY")
}

/// Hands the settings to `public/boot/appearance.js`.
pub fn apply_appearance(settings: &Settings) {
    let details = CustomEventInit::new();
    details.set_detail(&settings.write().into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("settings", &details) {
        _ = window().dispatch_event(&event);
    }
}

/// Hears every such event before its target does, for as long as the app runs.
pub fn listen_first(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// Hears every key until the current effect is cleaned up.
pub fn on_key(handler: impl Fn(KeyboardEvent) + 'static) {
    // With the effect's context, as an element's own handlers have.
    let owner = Owner::new();
    let handler: Box<dyn Fn(KeyboardEvent)> = Box::new(handler);
    let handler = move |event: KeyboardEvent| {
        // Chrome's autofill sends a keydown that has no key.
        if event.is_instance_of::<KeyboardEvent>() {
            owner.with(|| handler(event));
        }
    };
    let listener = window_event_listener(ev::keydown, handler);
    on_cleanup(move || listener.remove());
}

/// Hears every such event that reaches the window, until the current effect is cleaned up.
pub fn on_event(event: &str, handler: impl Fn() + 'static) {
    let handler: Box<dyn Fn()> = Box::new(handler);
    let listener = window_event_listener_untyped(event, move |_| handler());
    on_cleanup(move || listener.remove());
}

pub fn open_sheet(id: &str) {
    if let Some(sheet) = find::<HtmlDialogElement>(&["#", id].concat()) {
        _ = sheet.show_modal();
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
