mod fields;
mod state;

use leptos::prelude::*;
use noughts_board::{Cell, CellSet, Outcome};
use noughts_play::{Picture, address::WatchAddress};
use noughts_presentation::{names, phrases};
use noughts_words::{Locale, message};

use self::{
    fields::{Options, Players},
    state::WatchStore,
};
use super::frame::{LiveBoard, Page, on_step_keys, with_address};
use crate::{
    components::{BoardFocus, Key, MoveList, Note, PlayPause, Status, Stepper},
    services::News,
};

#[component]
pub fn WatchPage() -> impl IntoView {
    with_address(WatchAddress::parse, |address| view! { <Watch address /> })
}

#[component]
fn Watch(address: WatchAddress) -> impl IntoView {
    let state = WatchStore::open(address);
    let (locale, moment) = (state.locale, state.derive(|it| it.moment()));
    let picture = state.derive(|it| Picture::of(it.exhibition.shown(), CellSet::EMPTY));
    let subheading = state.derive(move |it| names::rules(locale, it.address.rules));
    let headline = state.derive(move |it| it.commentary(locale).headline());
    let status = state.derive(move |it| {
        phrases::sentences(&[Some(headline.get()), it.commentary(locale).detail().warning])
    });
    let notes = state.derive(move |it| {
        // On paper, nearly every cell has no chance.
        let is_shown =
            |&&(_, per_cent): &&(Cell, u8)| per_cent > 0 || !it.address.rules.is_on_paper();
        it.chances()
            .iter()
            .filter(is_shown)
            .map(|&each| chance_note(locale, each))
            .collect::<Vec<_>>()
    });
    let is_racing = state.derive(|it| it.exhibition.is_paused() && it.exhibition.is_waiting());
    let news =
        Memo::new(
            move |before: Option<&News>| match (moment.get(), is_racing.get(), before) {
                (_, true, Some(before)) => before.clone(),
                ((game, ply), ..) => (
                    game + ply,
                    state.peek(|it| it.commentary(locale).announcement()),
                ),
            },
        );
    let mark = state.derive(|it| match it.exhibition.outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => None,
    });
    let most = state.derive(|it| {
        let (exhibition, cells) = (&it.exhibition, it.address.rules.cells().len());
        let plies = exhibition.plies().filter(|_| exhibition.is_counted());
        plies.unwrap_or(cells.max(exhibition.ply() + 1))
    });
    let (heading, keys) = (
        message!(locale, watch.title),
        [&Key::WATCHING[..], &[Key::Steps]].concat(),
    );
    view! {
        <Page class="play paneled watch" heading subheading picture news keys>
            <Players state />
            <Status mark headline detail=state.derive(move |it| it.commentary(locale).detail())>
                <progress max=most value=move || moment.get().1></progress>
            </Status>
            <LiveBoard picture status notes focus=BoardFocus::new() on_choose=Callback::new(|_| {}) />
            <Options state />
            <Playback state />
            <MoveList game=state.derive(|it| it.exhibition.shown().clone()) />
        </Page>
    }
}

fn chance_note(locale: Locale, (cell, per_cent): (Cell, u8)) -> Note {
    let share = message!(locale, settings.per_cent, number = per_cent);
    let class = match per_cent {
        0 => "chance",
        1..8 => "chance heat-1",
        8..20 => "chance heat-2",
        20..45 => "chance heat-3",
        _ => "chance heat-4",
    };
    Note::new(
        cell,
        class,
        share.clone(),
        message!(locale, watch.chance, share),
    )
}

#[component]
fn Playback(state: WatchStore) -> impl IntoView {
    let can_go_back = state.derive(|it| it.exhibition.ply() > 0);
    let can_go_on = state.derive(|it| it.exhibition.outcome().is_none());
    let on_step = Callback::new(move |step| state.act(|exhibition| exhibition.step(step)));
    on_step_keys(can_go_back, can_go_on, on_step);
    let is_playing = state.derive(|it| it.exhibition.is_moving());
    let toggle = move || {
        state.change(|it| match it.exhibition.is_moving() {
            true => it.exhibition.pause(),
            false => it.exhibition.play(),
        });
    };
    view! {
        <Stepper can_go_back can_go_on on_step>
            <PlayPause is_playing has_ended=move || !can_go_on.get() on_press=toggle />
        </Stepper>
    }
}
