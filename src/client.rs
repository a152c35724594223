//! The client's entry point.

use leptos::{mount, prelude::*};
use noughts_saves::{Format, Keyed};
use noughts_words::languages;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::HtmlElement;

use crate::{
    app::{App, preload_page},
    browser::{asset, language, page, storage::Storage},
    services::Preferences,
    site::Site,
};

/// Hydrates a page fresh from the server. The offline shell, a page in the wrong language, and
/// one that the browser has already translated or left are drawn from nothing instead.
#[wasm_bindgen]
pub async fn hydrate() {
    let (base, is_static) = (
        asset("data-base"),
        page::root().has_attribute("data-static"),
    );
    Site { base, is_static }.adopt();
    let container = document().get_element_by_id("app");
    let container: HtmlElement = container
        .expect("the shell has a place for the app")
        .unchecked_into();
    let rendered = page::root().get_attribute("data-rendered");
    let rendered = rendered.and_then(|code| languages::named(&code));
    let saved = Storage::Device.get(Preferences::KEY);
    let chosen = saved.and_then(|text| Preferences::read(&text).ok()?.language);
    let locale = language::choose(chosen, rendered);
    language::adopt(locale);
    language::load(locale, page::mark_failed).await;

    // Damaged code panics. The app sets a hook of its own.
    std::panic::set_hook(Box::new(|_| page::mark_failed()));
    // `hydrate_from_async` would wait for this itself, but it gives what a closure first draws
    // to the route's owner, so a view's effects and listeners would outlive it.
    preload_page().await;

    let app = move || view! { <App locale /> };
    let is_changed = ["data-translated", "data-left"]
        .iter()
        .any(|it| page::root().has_attribute(it));
    if rendered == Some(locale) && !is_changed {
        mount::hydrate_from(container, app).forget();
    } else {
        container.set_inner_html("");
        mount::mount_to(container, app).forget();
    }
}
