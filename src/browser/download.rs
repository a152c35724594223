//! Files that the client needs only for some pages.

use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Response;

use super::page;

/// Fetches the file whose path the shell has put in this attribute of `<html>`.
pub async fn download(attribute: &str) -> Option<Vec<u8>> {
    let path = page::root().get_attribute(attribute)?;
    let response: Response = window().fetch_with_str(&path).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let bytes = response.array_buffer().ok()?.await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}
