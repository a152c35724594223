//! The client's entry point.

use leptos::mount;
use noughts_catalogue::languages;
use noughts_saves::Settings;
use wasm_bindgen::{JsError, prelude::wasm_bindgen};
use web_sys::{Element, HtmlElement};

use crate::{
    app::App,
    browser::{address_bar, language, page, storage::Shelf},
    html::html,
    routes::Destination,
};

/// Hydrates a page fresh from the server. The offline shell, and a page in the wrong
/// language, are drawn from nothing instead.
#[wasm_bindgen]
pub async fn hydrate() -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    let destination = Destination::fetch(&address_bar::current()).await?;
    let container: HtmlElement = page::find("#app").expect("the shell has a place for the app");
    let rendered = page::find::<Element>("main")
        .and(page::root().get_attribute("lang"))
        .and_then(|code| languages::named(&code));
    let settings: Option<Settings> = Shelf::Device.load();
    let chosen = settings.and_then(|settings| languages::named(&settings.language));
    let locale = language::adopt(chosen, rendered);

    let app = move || html! { <App locale destination /> };
    if rendered == Some(locale) {
        mount::hydrate_from(container, app).forget();
    } else {
        container.set_inner_html("");
        mount::mount_to(container, app).forget();
    }
    Ok(())
}
