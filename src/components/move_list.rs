use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::Game;

use super::icon::MarkIcon;
use crate::html::{each, html};
use crate::text::{locale, t};

/// The most that fit beside the board without scrolling.
const SLOTS: usize = 16;

/// The latest moves, in pairs, and blanks for those to come.
#[component]
pub fn MoveList(game: Memo<Game>) -> AnyView {
    let slots = move || {
        let game = game.read();
        let played = game.moves().len();
        let start = played.next_multiple_of(2).saturating_sub(SLOTS);
        let count = match game.rules().is_extended() {
            true => SLOTS,
            false => game.rules().cells().len().min(SLOTS),
        };
        let slot = |ply: usize| {
            let number = html! { <small>{(ply + 1).to_string()}</small> };
            let Some(cell) = game.moves().get(ply) else {
                return html! { <li class="blank" aria-hidden="true">{number}</li> };
            };
            let mark = game.mover(ply);
            html! {
                <li class=[mark.name(), if ply + 1 == played { " latest" } else { "" }].concat()>
                    {number}
                    <MarkIcon mark />
                    <span class="for-readers">{names::mark(locale(), mark)}</span>
                    {cell.to_string()}
                </li>
            }
        };
        each((start..start + count).map(slot))
    };
    html! {
        <section class="card move-list">
            <h2>{t!(play.moves)}</h2>
            <ul>{slots}</ul>
        </section>
    }
}
