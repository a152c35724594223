//! A player's points and place, in the page of their game.

use leptos::prelude::*;
use noughts_board::Mark;
use noughts_presentation::tournament;
use noughts_words::message;

use crate::{
    components::{Icon, MarkIcon},
    game::online::OnlineState,
};

/// It takes the scoreboard's place and shape.
#[component]
pub fn PointsBoard(state: OnlineState) -> impl IntoView {
    let (locale, you) = (state.locale, state.peek(|it| it.snapshot()?.you())?);
    let player = move |mark: Mark| {
        let name = state.tell(move |it| it.name(mark));
        let points = state.tell(move |it| {
            Some(message!(
                locale,
                arena.score,
                count = it.snapshot.billing?.points[mark as usize]
            ))
        });
        let class = state.tell(move |it| {
            (it.snapshot.room.turn() == Some(mark)).then(|| format!("to-move {mark}"))
        });
        view! { <li class=class><MarkIcon mark /> <span><bdi>{name}</bdi></span> " " <b>{points}</b></li> }
    };
    let rank = state.derive(move |it| {
        it.place()
            .rank
            .map(|it| message!(locale, arena.rank_of, rank = it.rank, of = it.of))
    });
    Some(view! {
        <ul class="card scoreboard points" aria-label=message!(locale, online.standings)>
            {player(you)}
            <li><Icon name="trophy" /> <span>{message!(locale, arena.rank)}</span> " " <b>{rank}</b></li>
            {player(you.other())}
        </ul>
    })
}

#[component]
pub fn OwnRank(state: OnlineState) -> impl IntoView {
    let (locale, you) = (state.locale, message!(state.locale, side.you));
    view! { <p class="tally">{state.derive(move |it| Some(tournament::rank(locale, you, it.place().rank?)))}</p> }
}
