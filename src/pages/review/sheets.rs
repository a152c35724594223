use leptos::prelude::*;
use noughts_play::address::PlayAddress;
use noughts_presentation::{names, variants};
use noughts_words::message;

use super::{
    deferred::{Deferred, Fetch, Part},
    opening::opening,
    sharing::sharing,
    state::ReviewStore,
    tools::more,
};
use crate::{
    browser::{events, page},
    components::{RulesForm, Sheet},
    site,
};

/// Each is empty until it is first opened.
#[component]
pub fn Sheets(state: ReviewStore) -> impl IntoView {
    let (locale, open) = (state.locale, RwSignal::new(String::new()));
    let look = move || _ = page::open_sheet().map(|sheet| open.set(sheet.id()));
    events::on("click", move |_| look());
    // One may have been opened before the client came.
    Effect::new(look);
    let sheets = [
        ("more", message!(locale, review.this_game)),
        ("opponents", message!(locale, home.choose_level)),
        ("sharing", message!(locale, share.title)),
        ("opening", message!(locale, review.open_title)),
        ("rules", message!(locale, home.board)),
    ];
    let fetch: Fetch = |index| Box::pin(contents(index));
    let sheet = move |(index, (id, title))| {
        let is_wanted = Memo::new(move |_| *open.read() == id);
        view! { <Sheet id title><Deferred state is_wanted fetch index /></Sheet> }
    };
    sheets.into_iter().enumerate().map(sheet).collect_view()
}

#[lazy]
fn contents(index: usize) -> Part {
    [more as Part, opponents, sharing, opening, rules][index]
}

fn opponents(state: ReviewStore) -> AnyView {
    let (locale, shown) = (state.locale, state.tell(|it| it.review().shown().clone()));
    let opponent = move |(level, _)| {
        let game = shown.get();
        let (name, about) = (
            variants::opponent(locale, game.rules(), level),
            variants::level_description(locale, game.rules(), level),
        );
        view! { <li><a href=site::url(&PlayAddress::onward(game, level).to_string())><b>{name}</b> " " <small>{about}</small></a></li> }
    };
    let part = state.tell(|it| message!(it.locale, review.you_play, mark = it.mover()));
    view! {
        <p>{part}</p>
        <ul class="rows opponent-links">{move || names::opponents().map(opponent).collect_view()}</ul>
    }
    .into_any()
}

fn rules(state: ReviewStore) -> AnyView {
    let on_change = Callback::new(move |rules| state.change(|tour| tour.explore(rules)));
    view! { <RulesForm rules=state.rules() on_change /> }.into_any()
}
