mod actions;
mod games;
mod result;
mod state;

use leptos::prelude::*;
use noughts_learn::{
    address::RushAddress,
    puzzles::{Pace, Rush},
};
use noughts_words::message;

use self::{
    actions::Actions,
    games::Games,
    result::RushResult,
    state::{RushStore, Stage},
};
use super::{frame::with_address, puzzle::PuzzleBoard};
use crate::{components::BoardFocus, services::use_today};

const WARNING_SECONDS: u64 = 30;

#[component]
pub fn RushPage() -> impl IntoView {
    with_address(RushAddress::parse, |address| view! { <Course address /> })
}

#[component]
fn Course(address: RushAddress) -> impl IntoView {
    let RushAddress(game) = address;
    let (state, focus) = (RushStore::open(address), BoardFocus::new());
    let (locale, ceremony) = (state.locale, state.timing.ceremony);
    let seconds = state.derive(|model| {
        let left = model
            .shown()
            .map_or(Some(Rush::MILLISECONDS), Rush::time_left);
        left.map(|left| left.div_ceil(1000))
    });
    Effect::new(move |_| {
        if let Some(seconds @ WARNING_SECONDS) = seconds.get() {
            (state.services.announcer).notify(message!(locale, rush.seconds_left, seconds));
        }
    });
    let statistics = state.services.results.follow_puzzles(use_today());
    let standing = state.derive(move |model| {
        let (score, mistakes) = model
            .shown()
            .map_or((0, 0), |it| (it.score(), it.missed().len()));
        let (time, pace) = match seconds.get() {
            Some(left) => (format!("{}:{:02}", left / 60, left % 60), Pace::Timed),
            None => ("–".to_owned(), Pace::Untimed),
        };
        let best = statistics.read().best_rush(game, pace);
        vec![
            (message!(locale, rush.time), time),
            (message!(locale, rush.score), score.to_string()),
            (
                message!(locale, rush.mistakes),
                format!("{mistakes}/{}", Rush::MISTAKES),
            ),
            (message!(locale, rush.best), best.unwrap_or(0).to_string()),
        ]
    });
    let is_choosing = state.derive(|model| model.stage() == Stage::Choosing);
    let docked =
        state.derive(move |model| model.stage() == Stage::Over && ceremony.get().shows_result());
    let start = Callback::new(move |pace| {
        state.start(pace);
        request_animation_frame(move || focus.focus());
    });
    let (heading, scene) = (
        message!(locale, rush.title),
        state.derive(move |it| it.scene(locale)),
    );
    let on_choose = Callback::new(move |cell| state.play(cell));
    view! {
        <PuzzleBoard heading class="play puzzle rush" scene standing docked is_covered=is_choosing focus on_choose>
            <Show when=move || is_choosing.get()><Games chosen=game /></Show>
            <Show when=move || docked.get()><RushResult state focus start /></Show>
            <Actions state focus start />
        </PuzzleBoard>
    }
}
