use leptos::prelude::*;
use noughts_address::AddressError;
use noughts_catalogue::errors;
use noughts_rules::excerpt;

use crate::{
    components::{BoardArt, Icon, Page, Picture, TopBar},
    envelope,
    html::html,
    text::{locale, t},
};

pub fn not_found(path: &str) -> AnyView {
    let path = excerpt(path);
    error_page(
        404,
        t!(error.not_found),
        t!(error.no_page, path),
        new_game(),
    )
}

pub fn bad_address(error: &AddressError) -> AnyView {
    let way_on = match error {
        AddressError::NoDaily { .. } => ("/daily", t!(daily.title)),
        _ => new_game(),
    };
    error_page(
        400,
        t!(error.bad_address),
        errors::address(locale(), error),
        way_on,
    )
}

fn new_game() -> (&'static str, &'static str) {
    ("/play", t!(error.new_game))
}

/// The last argument is the best way on: its address, and its words.
pub fn error_page(
    status: u16,
    heading: &'static str,
    cause: String,
    (address, way_on): (&'static str, &'static str),
) -> AnyView {
    envelope::set_status(status);
    html! {
        <Page title=t!(app.title, page = heading) class="error">
            <TopBar />
            <section class="card">
                <BoardArt picture=Picture::strip() class="strip" />
                <h1 tabindex="-1" aria-describedby="cause">{heading}</h1>
                <p id="cause">{cause}</p>
                <a class="button primary" href=address><Icon name="play" /> {way_on}</a>
                <a class="button quiet" href="/"><Icon name="home" /> {t!(action.home)}</a>
            </section>
        </Page>
    }
}
