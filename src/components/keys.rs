//! Single-key shortcuts, and the list of all keys.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::sheet::Sheet;
use crate::{
    browser::{effect, page},
    html::{each, html},
    preferences::Preferences,
    text::t,
};

const SHEET: &str = "keys";

/// Hears single keys, in lower case, unless they are turned off or meant for something else.
pub fn on_shortcut(handler: impl Fn(char) + Clone + 'static) {
    let preferences = expect_context::<Preferences>();
    effect(move || {
        let handler = handler.clone();
        page::on_key(move |event| {
            if let Some(key) = shortcut(&event).filter(|_| preferences.peek().shortcuts) {
                handler(key);
            }
        });
    });
}

fn shortcut(event: &KeyboardEvent) -> Option<char> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let is_typing = target
        .matches("select, textarea, input[type=text], dialog, dialog *")
        .ok()?;
    let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
    let key: char = event.key().parse().ok()?;
    (!is_typing && !is_chord && !event.repeat()).then(|| key.to_ascii_lowercase())
}

#[component]
pub fn KeysSheet() -> AnyView {
    on_shortcut(|key| {
        if key == '?' {
            page::open_sheet(SHEET);
        }
    });
    html! { <Sheet id=SHEET title=t!(keys.title)><KeyList /></Sheet> }
}

#[component]
pub fn KeyList() -> AnyView {
    key_list(&[
        (t!(keys.arrows), t!(keys.arrows_about)),
        (t!(keys.enter), t!(keys.enter_about)),
        ("a1, b2…", t!(keys.cell_about)),
        ("R", t!(keys.read_about)),
        ("U", t!(action.undo)),
        ("T", t!(action.hint)),
        ("P, N", t!(keys.steps_about)),
        ("M", t!(sound.mute)),
        ("S", t!(speech.title)),
        (t!(keys.escape), t!(action.close)),
        ("?", t!(keys.list_about)),
    ])
}

pub fn key_list(keys: &[(&'static str, &'static str)]) -> AnyView {
    let row = |&(key, about): &(&str, &str)| html! { <li><kbd>{key}</kbd> " " {about}</li> };
    html! { <ul class="keys">{each(keys.iter().map(row))}</ul> }
}
