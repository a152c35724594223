use leptos::prelude::*;
use leptos_router::components::Redirect;
use noughts_play::address::HomeForm;

use super::frame::{set_status, with_address};
use crate::{
    browser::{address_bar, chance},
    site,
};

/// Where Home's form goes before the client has loaded: on to the game, to Online, or to what is wrong.
#[component]
pub fn StartPage() -> impl IntoView {
    with_address(
        |query| HomeForm::parse(query)?.destination(chance::toss()),
        |address| {
            let (path, options) = (site::url(&address), address_bar::options(true));
            view! { <Redirect path options /> {set_status(303)} }
        },
    )
}
