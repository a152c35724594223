use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::{Cell, Game, Mark};

use super::icon::MarkIcon;
use crate::{
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

/// The most that fit beside the board without scrolling.
const SLOTS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
struct Slot {
    ply: usize,
    played: Option<(Mark, Cell)>,
    is_latest: bool,
}

/// The latest moves, in pairs, and blanks for those to come.
#[component]
pub fn MoveList(game: Memo<Game>) -> AnyView {
    // One memo each, so that a move redraws only the slots that it changes.
    let slots = (0..SLOTS).map(|index| {
        let slot = memo(move |_| slot(&game.read(), index));
        html! { {move || slot.get().map(entry)} }
    });
    html! {
        <section class="card move-list">
            <h2>{t!(play.moves)}</h2>
            <ul>{each(slots)}</ul>
        </section>
    }
}

fn slot(game: &Game, index: usize) -> Option<Slot> {
    let rules = game.rules();
    if !rules.is_extended() && index >= rules.cells().len() {
        return None;
    }
    let plies = game.moves().len();
    let ply = plies.next_multiple_of(2).saturating_sub(SLOTS) + index;
    Some(Slot {
        ply,
        played: game.moves().get(ply).map(|&cell| (game.mover(ply), cell)),
        is_latest: ply + 1 == plies,
    })
}

fn entry(
    Slot {
        ply,
        played,
        is_latest,
    }: Slot,
) -> AnyView {
    let number = html! { <small>{(ply + 1).to_string()}</small> };
    let Some((mark, cell)) = played else {
        return html! { <li class="blank" aria-hidden="true">{number}</li> };
    };
    html! {
        <li class=[mark.name(), if is_latest { " latest" } else { "" }].concat()>
            {number}
            <MarkIcon mark />
            <span class="for-readers">{names::mark(locale(), mark)}</span>
            {cell.to_string()}
        </li>
    }
}
