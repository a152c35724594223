use leptos::prelude::*;
use noughts_online::{Code, Phase};
use noughts_presentation::tournament;
use noughts_words::message;

use super::{controls::PlayControls, invitation::SiteName};
use crate::{components::Icon, game::online::OnlineState};

/// The time that is left, and on the organiser's screen the controls and a way in for latecomers.
#[component]
pub fn Strip(state: OnlineState, code: Code, seconds: Memo<Option<u32>>) -> impl IntoView {
    let (locale, is_organiser) = (state.locale, state.peek(|it| it.place().is_organiser));
    let whole = state.peek(|it| Some(it.standings()?.regulations.minutes.milliseconds() / 1000));
    let is_paused = state.derive(|it| it.standings().is_some_and(|it| it.phase == Phase::Paused));
    let is_open = state.derive(|it| it.standings().is_some_and(|it| it.is_open));
    let own = move || {
        view! {
            <div class="button-row"><PlayControls state class="button quiet" /></div>
            <p class="late" hidden=move || !is_open.get()>
                <span>{message!(locale, arena.late)} " " <SiteName /></span> " " <b class="code" translate="no">{code.grouped()}</b>
            </p>
        }
    };
    view! {
        <section class="card strip-of-time">
            <p class="time" role="timer" aria-label=message!(locale, rush.time)>
                <Icon name="timer" /> <b>{move || seconds.get().map(tournament::time)}</b>
            </p>
            <progress max=whole value=seconds aria-hidden="true" hidden=is_paused></progress>
            <p class="on-hold" aria-hidden="true" hidden=move || !is_paused.get()>{message!(locale, arena.on_hold)}</p>
            {is_organiser.then(own)}
        </section>
    }
}
