use leptos::prelude::*;
use noughts_online::Phase;
use noughts_presentation::tournament;
use noughts_words::message;

use crate::{components::Icon, game::online::OnlineState};

/// The time that is left, and whatever the organiser has beside it.
#[component]
pub fn Strip(state: OnlineState, seconds: Memo<Option<u32>>, children: Children) -> impl IntoView {
    let locale = state.locale;
    let whole = state.peek(|it| Some(it.standings()?.regulations.minutes.milliseconds() / 1000));
    let is_paused = state.derive(|it| it.standings().is_some_and(|it| it.phase == Phase::Paused));
    view! {
        <section class="card strip-of-time">
            <p class="time" role="timer" aria-label=message!(locale, rush.time)>
                <Icon name="timer" /> <b>{move || seconds.get().map(tournament::time)}</b>
            </p>
            <progress max=whole value=seconds aria-hidden="true" hidden=is_paused></progress>
            <p class="on-hold" aria-hidden="true" hidden=move || !is_paused.get()>{message!(locale, arena.on_hold)}</p>
            {children()}
        </section>
    }
}
