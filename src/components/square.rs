use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::{Cell, Mark};

use super::{Icon, Note, aria, picture::Face};
use crate::{
    html::html,
    reactive::memo,
    text::{locale, t},
};

#[component]
pub fn Square(
    cell: Cell,
    face: Memo<Face>,
    note: Option<Memo<Option<Note>>>,
    /// Apart from the face, because it changes for most squares on every turn.
    playable: Memo<bool>,
    /// The board's one tab stop.
    tab_stop: RwSignal<Cell>,
    on_choose: Callback<Cell>,
) -> AnyView {
    let shown = memo(move |_| face.with(|face| face.mark.or(face.vanished)));

    html! {
        <div class="slot" role="gridcell">
            <button
                type="button"
                class=move || face.get().class()
                tabindex=move || if tab_stop.get() == cell { "0" } else { "-1" }
                aria-label=move || label(cell, face.get(), note.and_then(|note| note.get()))
                aria-disabled=move || aria(!playable.get())
                data-cell=cell.to_string()
                data-mark=move || face.get().mark.map(Mark::name)
                data-vanishing=move || face.get().vanishing
                data-winning=move || face.get().winning
                data-hint=move || face.get().hint
                data-value=move || note?.get()?.value
                on:focus=move |_| tab_stop.set(cell)
                on:click=move |_| on_choose.run(cell)
            >
                {move || shown.get().map(|mark| html! { <Piece mark /> })}
                {note.map(|note| move || note.get().map(Note::view))}
            </button>
        </div>
    }
}

/// A mark as it stands on a square.
#[component]
pub fn Piece(mark: Mark) -> AnyView {
    let symbol = ["#", mark.name()].concat();
    html! {
        <svg class=["mark ", mark.name()].concat() aria-hidden="true">
            <use class="casing" href=symbol.clone() />
            <use href=symbol />
        </svg>
        <Icon name="hourglass" />
    }
}

fn label(cell: Cell, face: Face, note: Option<Note>) -> String {
    let mut label = match face.mark.map(|mark| names::mark(locale(), mark)) {
        None => t!(board.empty, cell),
        Some(mark) if face.winning => t!(board.winning, cell, mark),
        Some(mark) if face.vanishing => t!(board.vanishing, cell, mark),
        Some(mark) => t!(board.marked, cell, mark),
    };
    let remarks = [
        face.hint.then(|| t!(board.hinted)),
        face.lit.then(|| t!(board.lit)),
        note.as_ref().map(|note| note.spoken.as_str()),
    ];
    label.extend(
        remarks
            .into_iter()
            .flatten()
            .flat_map(|remark| [", ", remark]),
    );
    label
}
