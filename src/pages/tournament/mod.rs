//! A tournament: the hall with its standings, or the player's game while there is one.

mod controls;
mod entry;
mod games;
mod hall;
mod invitation;
mod leading;
mod pieces;
mod player_name;
mod podium;
mod roll;
mod roster;
mod scene;
mod score;
mod strip;

use leptos::prelude::*;
use noughts_board::Mark;
use noughts_online::{Client, Code, Ending, Phase, Readiness};

use self::{
    hall::Hall,
    pieces::{game_page, later_pieces, organisers_pieces},
    roll::Roll,
    scene::{LaterPiece, OrganisersPiece, Piece, Scene},
};
use super::{
    frame::{Styles, fetched, use_styles},
    online::{count_down, use_is_in_view, with_connection},
};
use crate::{
    browser::{events, slices, tasks::Tasks, wake_lock::keep_screen_on},
    components::Keyed,
    game::online::OnlineState,
};

/// How long a game's end stays on screen before the standings come back.
const RESULT_MILLISECONDS: u32 = 4000;
/// The same for one that was called off. The hall goes on saying why.
const CLOSED_MILLISECONDS: u32 = 2500;

#[component]
pub fn TournamentPage() -> impl IntoView {
    use_styles(Styles::Tournament);
    with_connection(Code::tournament_path, |state, code| {
        view! { <Tournament state code /> }.into_any()
    })
}

#[component]
fn Tournament(state: OnlineState, code: Code) -> impl IntoView {
    // The number of the player's latest game, and whether it is still running.
    let game = state.derive(|it| {
        it.confirmed()
            .map(|it| (it.room.round, it.room.turn().is_some()))
    });
    let shown = RwSignal::new(game.get_untracked().filter(|it| it.1).map(|it| it.0));
    // Whoever has let their time run out may have walked away, and is asked.
    let (is_resting, is_in_view) = (RwSignal::new(false), use_is_in_view());
    Tasks::follow(move || {
        let game = game.get();
        async move {
            if let Some((round, true)) = game {
                return shown.set(Some(round));
            }
            let (has_result, ran_out) = state.peek(|it| {
                let you = it.confirmed().and_then(|it| it.you());
                let ran_out = you.is_some_and(|you| it.ending() == Some(Ending::RanOut(you)));
                (it.ending().is_some(), ran_out)
            });
            if shown.get_untracked().is_some() {
                is_resting.set(ran_out);
                slices::sleep(if has_result {
                    RESULT_MILLISECONDS
                } else {
                    CLOSED_MILLISECONDS
                })
                .await;
            }
            shown.set(None);
        }
    });
    events::on("visibilitychange", move |_| is_resting.set(false));
    let has_joined = state.derive(|it| it.place().player.is_some());
    let game_page = fetched(has_joined, || Box::pin(game_page()));
    let shown_game = Memo::new(move |_| game_page.get().and(shown.get()));
    let readiness = Memo::new(move |_| match shown_game.get() {
        _ if is_resting.get() || !is_in_view.get() || game_page.read().is_none() => Readiness::Away,
        // Otherwise the game could end and the next begin before the page had shown the first.
        Some(_) => Readiness::AtTheBoard,
        None => Readiness::Ready,
    });
    Effect::new(move |_| state.set_readiness(readiness.get()));

    let is_awaited = state.derive(|it| {
        it.place().is_organiser
            || (it.place().is_in() && it.standings().is_some_and(|it| it.phase != Phase::Finished))
    });
    keep_screen_on(move || is_in_view.get() && is_awaited.get());

    let has_begun = state.derive(|it| it.standings().is_some_and(|it| it.phase != Phase::Waiting));
    let scene = Scene {
        state,
        code,
        seconds: count_down(state, Client::tournament_clock),
        roll: Roll::default(),
        shown,
        organisers: fetched(state.derive(|it| it.place().is_organiser), || {
            Box::pin(organisers_pieces())
        }),
        later: fetched(has_begun, || Box::pin(later_pieces())),
    };
    let page = move || match shown_game.get().and(game_page.get()) {
        Some(game_page) => game_page(scene),
        None => view! { <Hall scene is_resting /> }.into_any(),
    };
    // The view reads the names once, and the organiser may change one.
    let key = state.derive(move |it| {
        let room = &it.confirmed()?.room;
        Some((
            shown_game.get()?,
            Mark::BOTH.map(|side| room.seat(side).name.clone()),
        ))
    });
    // The sheets outlast the pages, so that a game's start or end does not close one.
    view! {
        <Keyed key>{page()}</Keyed>
        <Piece view=scene.organisers(OrganisersPiece::Sheets) />
        <Piece view=scene.later(LaterPiece::GamesSheet) />
    }
}
