use leptos::prelude::*;
use leptos_router::hooks::use_location;
use noughts_address::AddressError;
use noughts_catalogue::errors;
use noughts_rules::excerpt;

use crate::{
    components::{BoardArt, Icon, Page, Picture, TopBar},
    html::html,
    text::{locale, t},
};

#[component]
pub fn NotFoundPage() -> AnyView {
    let path = excerpt(&use_location().pathname.get_untracked());
    error_page(404, t!(error.not_found), t!(error.no_page, path))
}

#[component]
pub fn BadAddressPage(error: AddressError) -> AnyView {
    error_page(
        400,
        t!(error.bad_address),
        errors::address(locale(), &error),
    )
}

fn error_page(status: u16, heading: &'static str, cause: String) -> AnyView {
    set_status(status);
    html! {
        <Page title=t!(app.title, page = heading) class="error">
            <TopBar />
            <section class="card">
                <BoardArt picture=Picture::strip() class="strip" />
                <h1 tabindex="-1">{heading}</h1>
                <p>{cause}</p>
                <a class="button primary" href="/play"><Icon name="play" /> {t!(error.new_game)}</a>
                <a class="button quiet" href="/"><Icon name="home" /> {t!(action.home)}</a>
            </section>
        </Page>
    }
}

#[cfg(feature = "ssr")]
fn set_status(status: u16) {
    if let (Some(response), Ok(status)) = (
        use_context::<leptos_axum::ResponseOptions>(),
        status.try_into(),
    ) {
        response.set_status(status);
    }
}

#[cfg(not(feature = "ssr"))]
fn set_status(_: u16) {}
