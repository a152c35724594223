//! The ways out of a review: playing on, the tree, sharing it, and opening another.

use leptos::prelude::*;
use noughts_learn::{address::TreeAddress, coach::Tour};
use noughts_play::Step;
use noughts_presentation::names;
use noughts_words::message;

use super::state::ReviewStore;
use crate::{
    browser::page,
    components::{ActionButton, Icon, SheetButton},
    site,
};

#[component]
pub fn Tools(state: ReviewStore, class: &'static str) -> impl IntoView {
    let locale = state.locale;
    let is_running = state.ask(|tour| tour.review().shown().outcome().is_none());
    let tree = state.derive(|tour| {
        let has_tree = tour.review().game().rules().offers().tree;
        has_tree.then(|| site::url(&TreeAddress::new(tour.tree_root()).to_string()))
    });
    view! {
        <SheetButton class opens="opponents" icon="play" label=message!(locale, review.play_on) enabled=is_running />
        <a class=class href=tree hidden=move || tree.read().is_none()>
            <Icon name="tree" /> <span>{message!(locale, review.tree)}</span>
        </a>
        <SheetButton class opens="sharing" icon="share" label=message!(locale, share.title) />
        <SheetButton class opens="opening" icon="paste" label=message!(locale, review.open) />
    }
    .into_any()
}

/// What a small screen has no room for. Its sheet closes first, since some of these open another.
pub fn more(state: ReviewStore) -> AnyView {
    let locale = state.locale;
    let rules = state.tell(|it| names::rules(it.locale, it.review().game().rules()));
    let step = move |icon, label, action: fn(&mut Tour)| view! { <ActionButton class="button quiet" icon label on_press=state.action(action) /> };
    view! {
        <p>{rules}</p>
        <div class="more-actions" on:click=move |_| _ = page::open_sheet().map(|it| it.close())>
            <Tools state class="button quiet" />
            {step("first", message!(locale, steps.first), |tour| tour.step(Step::First))}
            {step("last", message!(locale, steps.last), |tour| tour.step(Step::Last))}
        </div>
    }
    .into_any()
}
