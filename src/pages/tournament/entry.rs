//! A visitor's own part: joining, and coming back.

use leptos::{ev::SubmitEvent, prelude::*};
use noughts_online::{CallOff, Membership, Order, Phase};
use noughts_presentation::{names, tournament};
use noughts_words::message;

use crate::{
    components::{ActionButton, Icon},
    game::online::OnlineState,
    pages::online::{NameField, given_name},
};

#[component]
pub fn Entry(state: OnlineState, is_resting: RwSignal<bool>) -> impl IntoView {
    let (locale, is_organiser) = (state.locale, state.peek(|it| it.place().is_organiser));
    let can_join = state.derive(move |it| {
        !is_organiser
            && matches!(it.place().membership, Membership::Out | Membership::Cleared)
            && it.standings().is_some_and(|it| it.is_open)
    });
    let denial =
        state.derive(move |it| Some(tournament::denial(locale, it.client.as_ref()?.denial()?)));
    Effect::new(move |_| {
        denial
            .get()
            .map(|words| state.services.announcer.say(words))
    });
    // The organiser's own row is marked, and a projector has no room for more.
    let own = state.derive(move |it| {
        tournament::own_standing(locale, it.standings()?, it.place()).filter(|_| !is_organiser)
    });
    let is_playing_on = state.derive(|it| {
        it.place().is_in() && it.standings().is_some_and(|it| it.phase.is_under_way())
    });
    let call_off = state.derive(move |it| {
        let game = it.confirmed()?;
        // One is from the run before, and the other has been undone.
        let is_old =
            [CallOff::Ended, CallOff::Removed(game.you()?)].contains(&game.billing?.call_off?);
        it.correspondent(locale)?
            .call_off()
            .filter(|_| is_playing_on.get() && !is_old)
    });
    // Whoever joins again is plainly there.
    let is_in = state.derive(|it| it.place().is_in());
    Effect::new(move |_| (!is_in.get()).then(|| is_resting.set(false)));
    let can_return = state.derive(move |it| {
        is_resting.get()
            && it.place().is_in()
            && it.standings().is_some_and(|it| it.phase != Phase::Finished)
    });
    view! {
        <p class="warning" hidden=move || call_off.read().is_none()>{call_off}</p>
        <p class="own" hidden=move || own.read().is_none()>{own}</p>
        <Show when=move || can_return.get()>
            <ActionButton class="button primary" icon="play" label=message!(locale, arena.back) on_press=move || is_resting.set(false) />
        </Show>
        <Show when=move || can_join.get()><JoinForm state /></Show>
        <p class="fault" hidden=move || denial.read().is_none()>{denial}</p>
    }
}

#[component]
pub fn JoinForm(state: OnlineState) -> impl IntoView {
    let (locale, name) = (state.locale, NodeRef::new());
    let rules = state.peek(|it| Some(it.standings()?.regulations.rules));
    let nicknames_only = state.derive(|it| {
        !it.place().is_organiser
            && it
                .standings()
                .is_some_and(|it| it.regulations.nicknames_only)
    });
    let is_joining = state.derive(|it| it.client.as_ref().is_some_and(|it| it.is_sending()));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        state.order(Order::Join(given_name(state.services, name)));
    };
    let label = move || match is_joining.get() {
        true => message!(locale, online.sending),
        false => message!(locale, online.join),
    };
    view! {
        <form class="stack" on:submit=on_submit>
            <NameField node_ref=name required=true nicknames_only />
            <button type="submit" class="button primary"><Icon name="play" /> {label}</button>
            <small>{rules.map(|rules| names::rules_about(locale, rules))}</small>
        </form>
    }
}
