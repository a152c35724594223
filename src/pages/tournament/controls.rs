//! What only the organiser can do to the tournament as a whole.

use leptos::{ev::MouseEvent, html::Dialog, prelude::*};
use noughts_online::{Code, Order, Phase};
use noughts_presentation::spreadsheet;
use noughts_words::message;

use super::{
    entry::JoinForm,
    invitation::Invitation,
    roll::{Roll, RollLists, RollSheets},
};
use crate::{
    browser::language,
    components::{ActionButton, Confirmation, Icon, Sheet, SheetButton, Switch},
    game::online::OnlineState,
};

fn is_in_phase(state: OnlineState, phase: Phase) -> Memo<bool> {
    state.derive(move |it| it.standings().is_some_and(|it| it.phase == phase))
}

#[component]
pub fn StartControls(state: OnlineState) -> impl IntoView {
    let locale = state.locale;
    view! {
        <div class="desk">
            <div class="card"><Door state /></div>
            <PlayToo state class="button" />
            <SheetButton opens="more" icon="dots" label=message!(locale, home.more) />
            <ActionButton class="button primary" icon="play" label=message!(locale, rush.start) on_press=move || state.order(Order::Start) />
        </div>
    }
}

/// One button pauses and resumes, so that it keeps the focus.
#[component]
pub fn PlayControls(state: OnlineState, class: &'static str) -> impl IntoView {
    let (locale, is_paused) = (state.locale, is_in_phase(state, Phase::Paused));
    // The second of a double tap would undo the first.
    let toggle = move |tap: MouseEvent| {
        _ = (tap.detail() < 2).then(|| state.order(Order::Pause(!is_paused.get_untracked())))
    };
    let face = move || match is_paused.get() {
        true => view! { <Icon name="play" /> <span>{message!(locale, arena.resume)}</span> },
        false => view! { <Icon name="pause" /> <span>{message!(locale, watch.pause)}</span> },
    };
    view! {
        <button
            type="button"
            class=move || if is_paused.get() { "button primary" } else { class }
            on:click=toggle
        >
            {face}
        </button>
        <SheetButton class opens="more" icon="dots" label=message!(locale, home.more) />
    }
}

#[component]
pub fn EndControls(state: OnlineState, code: Code) -> impl IntoView {
    view! {
        <div class="desk">
            <Download state code class="button" />
            <SheetButton class="button primary" opens="repeating" icon="restart" label=message!(state.locale, arena.again) />
        </div>
    }
}

#[component]
pub fn OrganiserSheets(state: OnlineState, code: Code, roll: Roll) -> impl IntoView {
    let (locale, more, joining) = (
        state.locale,
        NodeRef::<Dialog>::new(),
        NodeRef::<Dialog>::new(),
    );
    let is_finished = is_in_phase(state, Phase::Finished);
    let is_under_way = state.derive(|it| it.standings().is_some_and(|it| it.phase.is_under_way()));
    let is_in = state.derive(|it| it.place().is_in());
    Effect::new(move |_| {
        _ = (is_finished.get(), is_in.get());
        [more, joining].map(|sheet| sheet.get().map(|sheet| sheet.close()))
    });
    view! {
        <Sheet id="more" title=message!(locale, home.more) node_ref=more>
            // Before the start, these are on the page itself.
            <Show when=move || is_under_way.get()>
                <div class="stack invitation"><Invitation state code /></div>
                <Door state />
            </Show>
            <Switch
                name="nicknames"
                label=message!(locale, arena.nicknames_only)
                checked=state.derive(|it| it.standings().is_some_and(|it| it.regulations.nicknames_only))
                on_change=Callback::new(move |only| state.order(Order::NicknamesOnly(only)))
            />
            <div class="button-row">
                <Show when=move || is_under_way.get()>
                    <PlayToo state class="button quiet" /> <Download state code class="button quiet" />
                </Show>
                <SheetButton class="button quiet" opens="clearing" icon="erase" label=message!(locale, arena.clear) />
                <SheetButton class="button quiet" opens="ending" icon="flag" label=message!(locale, arena.end) />
            </div>
            <RollLists state roll />
        </Sheet>
        <Sheet id="joining" title=message!(locale, arena.play_too) node_ref=joining>
            <Show when=move || !is_in.get()><JoinForm state /></Show>
        </Sheet>
        <RollSheets state roll />
        <Confirmation
            id="ending"
            question=message!(locale, arena.end_question)
            no=message!(locale, online.keep_playing)
            yes=message!(locale, arena.end_now)
            applies=Signal::derive(move || !is_finished.get())
            on_confirm=move || state.order(Order::End)
        >
            <p>{message!(locale, arena.end_about)}</p>
        </Confirmation>
        <Confirmation
            id="repeating"
            question=message!(locale, arena.again_question)
            no=message!(locale, arena.not_now)
            yes=message!(locale, arena.again_now)
            applies=is_finished
            on_confirm=move || state.order(Order::Again)
        >
            <p>{message!(locale, arena.again_about)}</p>
        </Confirmation>
    }
}

#[component]
fn Door(state: OnlineState) -> impl IntoView {
    view! {
        <Switch
            name="door"
            label=message!(state.locale, arena.door)
            checked=state.derive(|it| it.standings().is_some_and(|it| it.is_open))
            on_change=Callback::new(move |is_open| state.order(Order::Admit(is_open)))
        />
    }
}

#[component]
fn PlayToo(state: OnlineState, class: &'static str) -> impl IntoView {
    let (locale, is_in) = (state.locale, state.derive(|it| it.place().is_in()));
    let join = move || view! { <SheetButton class opens="joining" icon="friends" label=message!(locale, arena.play_too) /> };
    view! {
        <Show when=move || is_in.get() fallback=join>
            <ActionButton class icon="leave" label=message!(locale, arena.withdraw) on_press=move || state.order(Order::Withdraw) />
        </Show>
    }
}

/// It is made here, since only the browser knows what its spreadsheet expects.
#[component]
fn Download(state: OnlineState, code: Code, class: &'static str) -> impl IntoView {
    let locale = state.locale;
    let separator = language::region(locale)
        .map_or(b',', |(tag, number)| spreadsheet::separator(&tag, &number));
    let file = state.derive(move |it| spreadsheet::standings(locale, it.standings()?, separator));
    let address = move || {
        Some(format!(
            "data:text/csv;charset=utf-8,{}",
            String::from(js_sys::encode_uri_component(&file.get()?))
        ))
    };
    view! {
        <a class=class href=address download=format!("noughts-{code}.csv")>
            <Icon name="download" /> <span>{message!(locale, arena.download)}</span>
        </a>
    }
}
