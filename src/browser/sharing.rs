//! The clipboard and the system's share sheet, which browsers withhold on plain HTTP.

use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement, ShareData};

use crate::site;

fn has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

pub fn can_share() -> bool {
    has("share")
}

/// An address of the app's, as a link for others.
pub fn link(address: &str) -> String {
    window().location().origin().unwrap_or_default() + &site::url(address)
}

pub async fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    // It also fails when the player changes their mind.
    _ = window().navigator().share_with_data(&data).await;
}

/// Says whether it worked. If not, the field's text is left selected.
pub async fn copy(field: &HtmlTextAreaElement) -> bool {
    if has("clipboard") {
        let clipboard = window().navigator().clipboard();
        if clipboard.write_text(&field.value()).await.is_ok() {
            return true;
        }
    }
    field.select();
    let document: HtmlDocument = document().unchecked_into();
    document.exec_command("copy").unwrap_or(false)
}
