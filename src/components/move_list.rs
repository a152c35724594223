use leptos::{either::Either, prelude::*};
use noughts_board::{Cell, Game, Mark};
use noughts_presentation::names;
use noughts_words::{message, use_locale};

use super::icon::MarkIcon;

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
pub fn MoveList(game: Memo<Game>) -> impl IntoView {
    let locale = use_locale();
    let entry = move |slot: Slot| {
        let number = view! { <small>{(slot.ply + 1).to_string()}</small> };
        let Some((mark, cell)) = slot.played else {
            return Either::Left(view! { <li class="blank" aria-hidden="true">{number}</li> });
        };
        Either::Right(view! {
            <li class=format!("{mark}{}", if slot.is_latest { " latest" } else { "" })>
                {number} <MarkIcon mark />
                <span class="for-readers">{names::mark(locale, mark)}</span> {cell.to_string()}
            </li>
        })
    };
    // A memo for each, so that a move redraws only the entries that it changes.
    let place = |index| {
        let slot = Memo::new(move |_| slot(&game.read(), index));
        move || slot.get().map(|slot| entry(slot).into_any())
    };
    view! {
        <section class="card move-list">
            <h2>{message!(locale, play.moves)}</h2>
            <ul>{(0..SLOTS).map(place).collect_view()}</ul>
        </section>
    }
}

fn slot(game: &Game, index: usize) -> Option<Slot> {
    let (rules, plies) = (game.rules(), game.moves().len());
    let count = if rules.can_repeat() {
        SLOTS
    } else {
        SLOTS.min(rules.cells().len())
    };
    let ply = plies.next_multiple_of(2).saturating_sub(SLOTS) + index;
    (index < count).then(|| Slot {
        ply,
        played: game.moves().get(ply).map(|&cell| (game.mover(ply), cell)),
        is_latest: ply + 1 == plies,
    })
}
