use leptos::prelude::*;
use noughts_address::{HomeForm, PlayAddress};

use super::error::bad_address;
use crate::{browser::chance, envelope};

/// Where Home's form goes before the client has loaded: on to the game, or to what is wrong.
pub fn start(query: &str) -> AnyView {
    match HomeForm::parse(query).and_then(|form| form.matchup()) {
        Ok(matchup) => {
            envelope::redirect(&PlayAddress::opening(matchup, chance::toss()).to_string());
            ().into_any()
        }
        Err(error) => bad_address(&error),
    }
}
