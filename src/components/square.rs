use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::{Cell, Mark};

use super::{Icon, attribute, picture::Face};
use crate::text::{locale, t};

#[component]
pub fn Square(
    cell: Cell,
    face: Memo<Face>,
    /// The board's one tab stop.
    tab_stop: RwSignal<Cell>,
    on_choose: Callback<Cell>,
) -> impl IntoView {
    let shown = Memo::new(move |_| face.with(|face| face.mark.or(face.vanished)));
    let describe = move |describe: fn(Face) -> Option<&'static str>| {
        attribute(move || describe(face.get()).map(str::to_owned))
    };
    view! {
        <div class="slot" role="gridcell">
            <button
                type="button"
                class=attribute(move || Some(face.get().class()))
                tabindex=attribute(move || Some(if tab_stop.get() == cell { "0" } else { "-1" }.to_owned()))
                aria-label=attribute(move || Some(label(cell, face.get())))
                aria-disabled=describe(|face| Some(if face.playable { "false" } else { "true" }))
                data-cell=cell.to_string()
                data-mark=describe(|face| face.mark.map(Mark::name))
                data-vanishing=describe(|face| face.vanishing.then_some(""))
                data-winning=describe(|face| face.winning.then_some(""))
                on:focus=move |_| tab_stop.set(cell)
                on:click=move |_| on_choose.run(cell)
            >
                {move || shown.get().map(|mark| view! { <Piece mark /> })}
            </button>
        </div>
    }
    .into_any()
}

/// A mark as it stands on a square.
#[component]
pub fn Piece(mark: Mark) -> impl IntoView {
    let symbol = ["#", mark.name()].concat();
    view! {
        <svg class=["mark ", mark.name()].concat() aria-hidden="true">
            <use class="casing" href=symbol.clone() />
            <use href=symbol />
        </svg>
        <Icon name="hourglass" />
    }
    .into_any()
}

fn label(cell: Cell, face: Face) -> String {
    match face.mark.map(|mark| names::mark(locale(), mark)) {
        None => t!(board.empty, cell),
        Some(mark) if face.winning => t!(board.winning, cell, mark),
        Some(mark) if face.vanishing => t!(board.vanishing, cell, mark),
        Some(mark) => t!(board.marked, cell, mark),
    }
}
