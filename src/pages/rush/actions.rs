use leptos::prelude::*;
use noughts_learn::puzzles::{Pace, Rush};
use noughts_words::message;

use super::state::{RushState, RushStore, Stage};
use crate::components::{ActionButton, BoardFocus, Confirmation, PlaceButton, SheetButton};

#[component]
pub fn Actions(state: RushStore, focus: BoardFocus, start: Callback<Pace>) -> impl IntoView {
    let (locale, stage) = (state.locale, state.derive(RushState::stage));
    let is_running = Memo::new(move |_| stage.get() == Stage::Running);
    let has_result = state.derive(|model| model.run.is_some() && model.running().is_none());
    let has_next = state.derive(|model| model.next_answer().is_some());
    let enabled = state.derive(|model| model.file.is_some());
    let is_on_paper = state.peek(|model| model.game.usual_rules().is_on_paper());
    let choose = move || state.model.write().is_put_away = true;
    let (timed, untimed) = (message!(locale, rush.start), message!(locale, rush.untimed));
    view! {
        <div class="actions">
            <Show when=move || matches!(stage.get(), Stage::Choosing | Stage::Over)>
                <ActionButton class="button primary" icon="timer" label=timed enabled on_press=move || start.run(Pace::Timed) />
                <ActionButton icon="play" label=untimed enabled on_press=move || start.run(Pace::Untimed) />
            </Show>
            <Show when=move || is_running.get()>
                <SheetButton opens="stopping" icon="close" label=message!(locale, rush.stop) />
                {is_on_paper.then(|| view! { <PlaceButton focus /> })}
            </Show>
            <Show when=move || has_result.get()>
                <ActionButton icon="search" label=message!(locale, result.label) on_press=move || state.show_result() />
            </Show>
            <Show when=move || stage.get() == Stage::Answer>
                <ActionButton icon="right" label=message!(locale, tutor.next) enabled=has_next on_press=move || state.show_next_answer() />
            </Show>
            <Show when=move || stage.get() == Stage::Over>
                <ActionButton icon="swap" label=message!(locale, home.game) on_press=choose />
            </Show>
        </div>
        <Confirmation
            id="stopping"
            question=message!(locale, rush.stop_question)
            no=message!(locale, online.keep_playing)
            yes=message!(locale, rush.stop_now)
            applies=is_running
            on_confirm=move || _ = state.rush(Rush::stop)
        >
            <p>{message!(locale, rush.stop_about)}</p>
        </Confirmation>
    }
}
