use leptos::prelude::*;
use leptos_i18n::td_string;
use leptos_router::hooks::use_location;
use noughts_catalogue::use_locale;
use noughts_rules::excerpt;

use super::frame::ErrorPage;

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let (locale, path) = (
        use_locale(),
        excerpt(&use_location().pathname.read_untracked()),
    );
    view! {
        <ErrorPage
            status=404
            heading=td_string!(locale, error.not_found)
            cause=td_string!(locale, error.no_page, path)
            way_on=("/play", td_string!(locale, error.new_game))
        />
    }
}
