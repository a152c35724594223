//! The ways out of a review: playing on, sharing it, and opening another.

use leptos::{ev::SubmitEvent, prelude::*};
use noughts_address::{PlayAddress, ReviewAddress};
use noughts_catalogue::{errors, names};
use noughts_rules::{Game, Mark};

use super::state::ReviewState;
use crate::{
    browser::{form, page, sharing},
    components::{LinkButton, Sharing, Sheet, SheetButton},
    html::{each, html},
    navigator::Navigator,
    reactive::memo,
    text::{locale, t},
};

#[component]
pub fn Tools(state: ReviewState) -> AnyView {
    let shown = memo(move |_| state.read(|review| review.shown().clone()));
    let is_running = memo(move |_| shown.read().outcome().is_none());
    let opponent = move |(level, _)| {
        html! {
            <li>
                <a href=move || PlayAddress::onward(shown.get(), level).to_string()>
                    <b>{names::level_in_full(locale(), level)}</b>
                    " "
                    <small>{names::level_description(locale(), level)}</small>
                </a>
            </li>
        }
    };
    let address = memo(move |_| state.shared_address().to_string());
    html! {
        <div class="options">
            <SheetButton opens="opponents" icon="play" label=t!(review.play_on) enabled=is_running />
            <SheetButton opens="sharing" icon="share" label=t!(share.title) />
            <SheetButton opens="opening" icon="paste" label=t!(review.open) />
        </div>
        <Sheet id="opponents" title=t!(home.choose_level)>
            <ul class="rows opponent-links">{each(names::opponents().map(opponent))}</ul>
        </Sheet>
        <Sheet id="sharing" title=t!(share.title)>
            <Sharing label=t!(share.link) text=Callback::new(move |()| sharing::link(&address.read())) />
        </Sheet>
        <Sheet id="opening" title=t!(review.open_title)><Opening shown /></Sheet>
    }
}

#[component]
fn Opening(shown: Memo<Game>) -> AnyView {
    let navigator = expect_context::<Navigator>();
    let rules = memo(move |_| shown.read().rules());
    let fault = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let text = form::field_named("game")
            .map(|field| field.value())
            .unwrap_or_default();
        match ReviewAddress::from_pasted(&text, rules.get_untracked()) {
            Ok(address) => navigator.go(address.to_string()),
            Err(error) => {
                fault.set(errors::address(locale(), &error));
                // The sheet hides the live region, so the fault is read with the field.
                request_animation_frame(|| page::focus("[name=game]"));
            }
        }
    };
    let empty_board = move || {
        let address = ReviewAddress::new(Game::new(rules.get(), Mark::X), Mark::X);
        html! { <LinkButton to=address.to_string() icon="search" label=t!(review.empty_board) /> }
    };
    html! {
        <form class="opening" on:submit=on_submit>
            <label for="pasted">{t!(review.paste)}</label>
            <textarea
                id="pasted"
                name="game"
                required
                placeholder="3x3k3 b2 a1 c3"
                autocapitalize="none"
                spellcheck="false"
                aria-describedby="paste-fault"
                aria-invalid=move || (!fault.read().is_empty()).then_some("true")
            ></textarea>
            <p id="paste-fault" class="fault">{move || fault.get()}</p>
            <button type="submit" class="button primary">{t!(review.title)}</button>
        </form>
        {empty_board}
    }
}
