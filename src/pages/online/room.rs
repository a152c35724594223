use leptos::prelude::*;
use noughts_board::Mark;
use noughts_online::{Code, Readiness, Snapshot};
use noughts_presentation::names;
use noughts_words::{message, use_locale};

use super::{
    anyone,
    arrival::{no_game, use_is_in_view, with_connection},
    game_view::GameView,
    invitation::{Invited, Inviting},
};
use crate::{
    components::{ActionButton, Keyed},
    game::online::{Games, OnlineState},
    pages::frame::Document,
};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Cancelled,
    Inviting,
    Invited,
    /// The player did not come to a stranger's board.
    Missed,
    /// The stranger did not come.
    Deserted,
    /// With the visitor's role, which changes the whole view.
    Playing(Option<Mark>),
}

impl Stage {
    fn of(snapshot: &Snapshot) -> Stage {
        match (snapshot.you(), snapshot.room.free_seat()) {
            (you @ Some(_), _) if snapshot.deserter() == you => Stage::Missed,
            _ if snapshot.deserter().is_some() => Stage::Deserted,
            (Some(_), Some(_)) => Stage::Inviting,
            (None, Some(_)) if snapshot.room.is_closed() => Stage::Cancelled,
            (None, Some(_)) => Stage::Invited,
            (you, None) => Stage::Playing(you),
        }
    }
}

#[component]
pub fn RoomPage() -> impl IntoView {
    with_connection(Code::path, |state, code| {
        view! { <Game state code /> }.into_any()
    })
}

#[component]
fn Game(state: OnlineState, code: Code) -> impl IntoView {
    let locale = state.locale;
    let (stage, has_left) = (
        state.tell(|it| Some(Stage::of(it.snapshot))),
        state.derive(|it| it.has_left && !it.is_missed()),
    );
    let (games, bar) = (expect_context::<Games>(), state.services.address_bar);
    Effect::new(move |_| {
        if has_left.get() {
            state.services.bookmarks.forget_way_back();
            let was_stranger = state.peek(|it| {
                it.confirmed()
                    .is_some_and(|it| it.room.is_between_strangers)
            });
            match was_stranger && games.wait().is_some() {
                true => _ = bar.redirect(anyone::ADDRESS, None),
                false => bar.go("/online"),
            }
        }
    });
    let seek_again = move || {
        games.seek_again(state);
        state.services.bookmarks.forget_way_back();
        bar.redirect(anyone::ADDRESS, None)
    };
    Effect::new(move |_| (stage.get() == Some(Stage::Deserted)).then(seek_again));
    let is_in_view = use_is_in_view();
    Effect::new(move |_| {
        state.set_readiness(match is_in_view.get() {
            true => Readiness::AtTheBoard,
            false => Readiness::Away,
        })
    });
    let subheading = state.tell(move |it| names::rules(locale, it.snapshot.room.game.rules()));
    let page = move || {
        Some(match stage.get()? {
            Stage::Cancelled => no_game(locale, message!(locale, online.cancelled).to_owned()),
            Stage::Deserted => return None,
            Stage::Missed => view! { <Missed on_press=move || _ = seek_again() /> }.into_any(),
            Stage::Inviting => view! { <Inviting state code /> }.into_any(),
            Stage::Invited => view! { <Invited state /> }.into_any(),
            Stage::Playing(you) => view! { <GameView state you subheading /> }.into_any(),
        })
    };
    view! { <Keyed key=stage>{page()}</Keyed> }
}

#[component]
fn Missed(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let locale = use_locale();
    let (title, words) = (
        message!(locale, anyone.title),
        message!(locale, anyone.missed),
    );
    view! {
        <Document heading=title class="narrow" news=(0, words.to_owned())>
            <section class="card">
                <p>{words}</p> <ActionButton class="button primary" icon="globe" label=title on_press />
            </section>
        </Document>
    }
}
