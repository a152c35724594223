use leptos::prelude::*;
use leptos_router::hooks::use_location;
use noughts_address::{HomeForm, PlayAddress};

use super::error::BadAddressPage;
use crate::{browser::chance, html::html};

/// Where Home's form goes before the client has loaded: on to the game, or to what is wrong.
#[component]
pub fn StartPage() -> AnyView {
    let query = use_location().search.get_untracked();
    match HomeForm::parse(&query).and_then(|form| form.matchup()) {
        Ok(matchup) => {
            redirect(&PlayAddress::opening(matchup, chance::toss()).to_string());
            ().into_any()
        }
        Err(error) => html! { <BadAddressPage error /> },
    }
}

#[cfg(feature = "ssr")]
fn redirect(address: &str) {
    use axum::http::{StatusCode, header::LOCATION};

    if let (Some(response), Ok(address)) = (
        use_context::<leptos_axum::ResponseOptions>(),
        address.parse(),
    ) {
        response.set_status(StatusCode::SEE_OTHER);
        response.insert_header(LOCATION, address);
    }
}

#[cfg(not(feature = "ssr"))]
fn redirect(address: &str) {
    _ = window().location().replace(address);
}
