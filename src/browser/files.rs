//! Saving a file, and reading one that was picked.

use js_sys::{Array, Promise};
use leptos::{prelude::document, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FileReader, HtmlElement, Url};

/// Long enough for any browser to have begun the download.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    spawn_local(async move {
        super::slices::sleep(DOWNLOAD_MILLISECONDS).await;
        _ = Url::revoke_object_url(&url);
    });
    Ok(())
}

/// Unlike `Blob.text()`, a `FileReader` heeds a UTF-16 byte-order mark.
pub async fn read(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    ended.await.ok()?;
    reader.result().ok()?.as_string()
}
