use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::use_locale;

#[component]
pub fn Card(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <section class="card"><h2>{title}</h2> {children()}</section> }
}

/// The stylesheet shows whichever is true.
#[component]
pub fn LoadingNotice() -> impl IntoView {
    let locale = use_locale();
    view! {
        <p class="load-notice loading">{td_string!(locale, app.loading)}</p>
        <p class="load-notice failed">{td_string!(locale, app.load_failed)}</p>
    }
}
