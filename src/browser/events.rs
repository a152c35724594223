//! Events that reach the window. On the server, none is listened for.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{CustomEvent, CustomEventInit, Element, Event, KeyboardEvent};

/// Hears every such event until the current owner is cleaned up.
pub fn on(name: &str, handler: impl Fn(Event) + 'static) {
    let handler: Box<dyn Fn(Event)> = Box::new(handler);
    let listener = window_event_listener_untyped(name, handler);
    on_cleanup(move || listener.remove());
}

/// Hears every such event before its target does, for as long as the app runs.
pub fn on_capture(name: &str, handler: impl Fn(Event) + 'static) {
    if cfg!(feature = "hydrate") {
        let handler = Closure::<dyn Fn(Event)>::new(handler).into_js_value();
        _ = window().add_event_listener_with_callback_and_bool(name, handler.unchecked_ref(), true);
    }
}

pub fn on_key(handler: impl Fn(&KeyboardEvent) + 'static) {
    // Chrome's autofill sends a keydown that has no key.
    on("keydown", move |event| _ = event.dyn_ref().map(&handler));
}

pub fn send(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

pub fn send_detail(name: &str, detail: &str) {
    let details = CustomEventInit::new();
    details.set_detail(&detail.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &details) {
        _ = window().dispatch_event(&event);
    }
}

/// Hears what [`send_detail`] sends.
pub fn on_detail(name: &str, handler: impl Fn(String) + 'static) {
    on_boxed_detail(name, Box::new(handler));
}

/// So that every caller shares one copy of this code.
fn on_boxed_detail(name: &str, handler: Box<dyn Fn(String)>) {
    on(name, move |event| {
        let detail = event.unchecked_ref::<CustomEvent>().detail();
        detail.as_string().map(&handler);
    });
}

/// Whether the event's target is, or is inside, an element of this kind.
pub fn is_within(event: &Event, kind: &str) -> bool {
    closest(event, kind).is_some()
}

/// The element of this kind that is, or holds, the event's target.
pub fn closest(event: &Event, kind: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(kind).ok()?
}

/// Browsers do not count keys such as Escape and Shift as gestures, and only some count arrows.
pub fn is_gesture(event: &Event) -> bool {
    let is_named = |key: &KeyboardEvent| key.key().len() > 1 && key.key().is_ascii();
    let is_counted = |key: &KeyboardEvent| key.key().starts_with("Arrow") && is_activated();
    let is_key = (event.dyn_ref()).is_some_and(|key| !is_named(key) || is_counted(key));
    event.is_trusted() && (is_key || event.type_() == "click")
}

fn is_activated() -> bool {
    Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|it| Reflect::get(&it, &"isActive".into()))
        .is_ok_and(|it| it.is_truthy())
}
