use leptos::{ev::SubmitEvent, html::Textarea, prelude::*};
use noughts_board::{Game, Mark};
use noughts_play::address::ReviewAddress;
use noughts_presentation::errors;
use noughts_words::message;

use super::state::ReviewStore;
use crate::{browser::page, components::LinkButton};

/// Opens a game that is pasted.
pub fn opening(state: ReviewStore) -> AnyView {
    let (locale, field) = (state.locale, NodeRef::<Textarea>::new());
    let (address_bar, rules) = (state.services.address_bar, state.rules());
    let fault = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get_untracked() else {
            return;
        };
        match ReviewAddress::pasted(&field.value(), rules.get_untracked()) {
            Ok(pasted) => {
                // The page stays if this is the game that it shows.
                page::open_sheet().inspect(|sheet| sheet.close());
                address_bar.go(&pasted.to_string());
            }
            Err(error) => {
                fault.set(errors::address(locale, &error));
                // The sheet hides the live region, so the fault is read with the field.
                request_animation_frame(move || _ = field.focus());
            }
        }
    };
    let empty_board = move || {
        let address = ReviewAddress::new(Game::new(rules.get(), Mark::X), Mark::X);
        view! { <LinkButton to=address.to_string() icon="search" label=message!(locale, review.empty_board) /> }
    };
    view! {
        <form class="opening" on:submit=on_submit>
            <label for="pasted">{message!(locale, review.paste)}</label>
            <textarea
                id="pasted"
                name="game"
                required
                placeholder="3x3k3 b2 a1 c3"
                autocapitalize="none"
                spellcheck="false"
                aria-describedby="paste-fault"
                aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                node_ref=field
            ></textarea>
            <p id="paste-fault" class="fault">{fault}</p>
            <button type="submit" class="button primary">{message!(locale, review.title)}</button>
        </form>
        {empty_board}
    }
    .into_any()
}
