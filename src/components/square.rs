use leptos::{ev::MouseEvent, prelude::*};
use noughts_board::{Cell, Mark};
use noughts_play::{Face, Picture};
use noughts_presentation::board;
use noughts_words::use_locale;

use super::{
    board_focus::BoardFocus,
    icon::Icon,
    note::{CellNote, Note},
};

/// What one square shows, in parts that change at different times.
#[derive(Clone, Copy)]
pub struct Look {
    cell: Cell,
    face: RwSignal<Face>,
    note: RwSignal<Option<Note>>,
    is_playable: RwSignal<bool>,
    is_tab_stop: RwSignal<bool>,
}

impl Look {
    pub fn new(cell: Cell) -> Look {
        Look {
            cell,
            face: RwSignal::default(),
            note: RwSignal::default(),
            is_playable: RwSignal::default(),
            is_tab_stop: RwSignal::default(),
        }
    }

    pub fn update(self, picture: &Picture, notes: &[Note], tab_stop: Cell, aimed: Option<Cell>) {
        let note = notes.iter().find(|note| note.cell == self.cell);
        let face = Face {
            aimed: aimed == Some(self.cell),
            ..picture.face(self.cell)
        };
        set_if_changed(self.face, face);
        set_if_changed(self.note, note.cloned());
        set_if_changed(
            self.is_playable,
            picture.playable.contains(picture.target(self.cell)),
        );
        set_if_changed(self.is_tab_stop, tab_stop == self.cell);
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

#[component]
pub fn Square(
    look: Look,
    focus: BoardFocus,
    /// Where the pointer or the focus came last.
    pointed: RwSignal<Cell>,
    on_press: Callback<(Cell, MouseEvent)>,
) -> impl IntoView {
    let Look {
        cell,
        face,
        note,
        is_playable,
        is_tab_stop,
    } = look;
    let locale = use_locale();
    let shown = Memo::new(move |_| face.with(|face| face.mark.or(face.vanished)));
    let spoken = move || note.get().map(|note| note.spoken);
    let on_focus = move |_| {
        focus.tab_stop.set(cell);
        pointed.set(cell);
    };
    view! {
        <div class="slot" role="gridcell">
            <button
                type="button"
                node_ref=focus.square(cell).unwrap_or_default()
                class=move || class(face.get())
                tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
                aria-label=move || board::cell(locale, cell, face.get(), spoken().as_deref())
                aria-disabled=move || (!is_playable.get()).to_string()
                data-cell=cell.to_string()
                data-mark=move || face.get().mark.map(Mark::name)
                data-vanishing=move || face.get().vanishing
                data-winning=move || face.get().winning
                data-hint=move || face.get().hint
                data-legal=move || face.get().legal
                data-value=move || note.get()?.value
                on:focus=on_focus
                on:pointerenter=move |_| pointed.set(cell)
                on:click=move |event| on_press.run((cell, event))
            >
                {move || shown.get().map(|mark| view! { <Piece mark /> })}
                {move || note.get().map(|note| view! { <CellNote note /> })}
            </button>
        </div>
    }
}

/// A square only to be looked at.
#[component]
pub fn SquareArt(face: Face) -> impl IntoView {
    view! { <span class=class(face)>{face.mark.map(|mark| view! { <Piece mark /> })}</span> }
}

/// A mark as it stands on a square.
#[component]
fn Piece(mark: Mark) -> impl IntoView {
    view! {
        <svg class=format!("mark {mark}") aria-hidden="true">
            <use class="casing" href=format!("#{mark}") />
            <use href=format!("#{mark}") />
        </svg>
        <Icon name="hourglass" />
    }
}

fn class(face: Face) -> String {
    let classes = [
        Some("square"),
        face.mark.map(Mark::name),
        face.vanished.map(|_| "vanished"),
        face.last.then_some("last"),
        face.vanishing.then_some("vanishing"),
        face.winning.then_some("winning"),
        face.lit.then_some("lit"),
        face.legal.then_some("legal"),
        face.aimed.then_some("aimed"),
        face.closed.map(|_| "closed"),
    ];
    classes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
