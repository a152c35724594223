mod fields;
mod state;

use leptos::prelude::*;
use noughts_address::WatchAddress;
use noughts_catalogue::names;
use noughts_game::Exhibition;
use noughts_rules::{Cell, CellSet, Outcome};

use self::{
    fields::{Options, Players},
    state::WatchState,
};
use super::error::bad_address;
use crate::{
    announcer::Announcer,
    components::{Board, Icon, MoveList, Note, Page, Picture, Status, Stepper, TopBar, board_keys},
    html::html,
    reactive::memo,
    text::{locale, t},
};

pub fn watch(query: &str) -> AnyView {
    let state = match WatchAddress::parse(query) {
        Ok(address) => WatchState::new(address),
        Err(error) => return bad_address(&error),
    };
    let picture = state.derive(|exhibition| Picture::of(exhibition.shown(), CellSet::EMPTY));
    let subheading = memo(move |_| names::rules(locale(), state.address.get().rules));
    let headline = memo(move |_| state.tell(|commentator| commentator.headline()));
    let notes = memo(move |_| {
        let chances = state.address.get().shows_chances.then(|| state.chances());
        chances.into_iter().flatten().map(chance_note).collect()
    });
    let on_choose = Callback::new(|_| {});
    board_keys(picture, headline, Some(notes), on_choose);

    html! {
        <Page title=t!(app.title, page = t!(watch.title)) class="play paneled watch" picture>
            <TopBar heading=t!(watch.title).to_owned() subheading />
            <Players state />
            <Commentary state headline />
            <Board picture notes on_choose />
            <Options state />
            <Playback state />
            <MoveList game=state.derive(|exhibition| exhibition.shown().clone()) />
        </Page>
    }
}

fn chance_note((cell, chance): (Cell, f32)) -> Note {
    let per_cent = (chance * 100.0 + 0.5) as u8;
    let text = t!(settings.per_cent, number = per_cent);
    Note {
        cell,
        class: match per_cent {
            0 => "chance",
            1..8 => "chance heat-1",
            8..20 => "chance heat-2",
            20..45 => "chance heat-3",
            _ => "chance heat-4",
        },
        icon: None,
        spoken: t!(watch.chance, share = &text),
        text,
        brief: None,
        tag: None,
        value: None,
    }
}

#[component]
fn Commentary(state: WatchState, headline: Memo<String>) -> AnyView {
    let moment = state.moment();
    let is_racing = state.derive(|exhibition| exhibition.is_paused() && exhibition.is_waiting());
    let news = memo(move |before: Option<&(usize, String)>| {
        let (game, ply) = moment.get();
        if let (true, Some(before)) = (is_racing.get(), before) {
            return before.clone();
        }
        (
            game + ply,
            untrack(|| state.tell(|commentator| commentator.announcement())),
        )
    });
    expect_context::<Announcer>().follow(news);
    let mark = state.derive(|exhibition| match exhibition.outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => None,
    });
    let most = state.derive(|exhibition| {
        let cells = exhibition.shown().rules().cells().len();
        exhibition
            .plies()
            .unwrap_or(cells.max(exhibition.ply() + 1))
    });
    html! {
        <Status mark headline detail=memo(move |_| state.tell(|commentator| commentator.detail()))>
            <progress max=move || most.get().to_string() value=move || moment.get().1.to_string()></progress>
        </Status>
    }
}

#[component]
fn Playback(state: WatchState) -> AnyView {
    let can_go_on = state.derive(|exhibition| exhibition.outcome().is_none());
    let is_moving = state.derive(Exhibition::is_moving);
    let face = move || match (is_moving.get(), can_go_on.get()) {
        (true, _) => ("pause", t!(watch.pause)),
        (false, true) => ("play", t!(watch.resume)),
        (false, false) => ("undo", t!(watch.replay)),
    };
    html! {
        <Stepper
            can_go_back=state.derive(|exhibition| exhibition.ply() > 0)
            can_go_on
            on_step=Callback::new(move |step| state.act(|exhibition| exhibition.step(step)))
        >
            <button
                type="button"
                class="button primary"
                aria-label=move || face().1
                title=move || face().1
                on:click=move |_| state.toggle_pause()
            >
                {move || html! { <Icon name=face().0 /> }}
            </button>
        </Stepper>
    }
}
