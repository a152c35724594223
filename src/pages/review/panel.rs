use leptos::prelude::*;
use noughts_learn::coach::{Mode, Tour};
use noughts_words::message;

use super::{
    deferred::{Deferred, Fetch, Part},
    graph::graph,
    lines::Lines,
    moves::{keep_up, moves},
    state::{Phase, ReviewStore},
};
use crate::components::Icon;

/// The lines, the graph and the moves: one at a time on a phone, and all together on a desktop.
/// Why? shows only its own moves, and Try again only its verdict.
#[component]
pub fn Panel(state: ReviewStore, phase: Memo<Phase>) -> impl IntoView {
    let (locale, tab) = (state.locale, RwSignal::new("lines"));
    let has_game = state.peek(|tour| tour.review().plies() > 0);
    let choose = move |name| {
        tab.set(name);
        request_animation_frame(keep_up);
    };
    let button = move |name: &'static str, icon, label: &'static str| {
        view! {
            <button type="button" aria-pressed=move || (tab.get() == name).to_string() on:click=move |_| choose(name)>
                <Icon name=icon /> <span>{label}</span>
            </button>
        }
    };
    let fetch: Fetch = |index| Box::pin(story(index));
    let part = move |index, is_wanted: fn(&Tour) -> bool| view! { <Deferred state is_wanted=state.ask(is_wanted) fetch index /> };
    view! {
        <div class="analysis" data-phase=move || phase.get().name() data-tab=move || tab.get()>
            <div class="tabs">
                {button("lines", "bulb", message!(locale, review.lines))}
                {has_game.then(|| button("graph", "graph", message!(locale, review.graph_tab)))}
                {button("moves", "list", message!(locale, play.moves))}
            </div>
            <Lines state />
            <section class="course" hidden=!has_game>{part(0, |tour| tour.review().plies() > 0)}</section>
            <div class="story">
                {part(1, |tour| !tour.listed().is_empty() || *tour.mode() != Mode::Browsing)}
                <small>{message!(locale, review.engines_line)}</small>
            </div>
            {part(2, |tour| matches!(tour.mode(), Mode::Retry(_)))}
        </div>
    }
    .into_any()
}

#[lazy]
fn story(index: usize) -> Part {
    [graph as Part, moves, feedback][index]
}

fn feedback(state: ReviewStore) -> AnyView {
    let feedback = state.tell(|it| match it.tour.mode() {
        Mode::Retry(retry) => Some((
            it.feedback(retry),
            retry.index + usize::from(retry.is_over()),
            retry.count(),
        )),
        _ => None,
    });
    let card = move || {
        let (words, done, count) = feedback.get()?;
        let bar = |index| view! { <i class=if index < done { "done" } else { "" }></i> };
        Some(view! {
            <div class="feedback">
                <div>{(0..count).map(bar).collect_view()}</div>
                <h2>{words.headline}</h2>
                <p>{words.detail}</p>
            </div>
        })
    };
    card.into_any()
}
