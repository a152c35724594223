use leptos::prelude::*;
use noughts_board::{CellSet, Mark};
use noughts_online::{LeadingGame, Name};
use noughts_play::Picture;
use noughts_words::message;

use super::player_name::PlayerName;
use crate::{
    components::{BoardArt, MarkIcon},
    game::online::OnlineState,
};

#[component]
pub fn LeadingGames(
    state: OnlineState,
    /// The tournament's, by which each move's are counted.
    seconds: Memo<Option<u32>>,
) -> impl IntoView {
    let (locale, clock) = (
        state.locale,
        state.peek(|it| it.standings()?.regulations.clock),
    );
    let games = state.derive(|it| {
        it.standings()
            .map(|it| it.games.clone())
            .unwrap_or_default()
    });
    let game = move |LeadingGame { x, o, game, due }: LeadingGame| {
        let left = move || {
            let left = seconds.get()?.saturating_add_signed(-due?);
            Some(message!(
                locale,
                arena.seconds,
                seconds = left.min(clock?.seconds().into())
            ))
        };
        let side = |(mark, name): (Mark, Name)| {
            let is_to_move = game.position().turn() == mark;
            view! {
                <p class=is_to_move.then(|| format!("to-move {mark}"))>
                    <MarkIcon mark /> <PlayerName name /> " "
                    {is_to_move.then(|| view! { <small>{left}</small> })}
                </p>
            }
        };
        let sides = Mark::BOTH.into_iter().zip([x, o]).map(side).collect_view();
        view! { <li><BoardArt picture=Picture::of(&game, CellSet::EMPTY) class="leader" /> {sides}</li> }
    };
    view! {
        <section class="card leading">
            <h2>{message!(locale, arena.leading)}</h2>
            <p hidden=move || !games.read().is_empty()>{message!(locale, arena.no_games)}</p>
            <ul>{move || games.get().into_iter().map(game).collect_view()}</ul>
        </section>
    }
}
