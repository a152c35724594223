use leptos::{ev::KeyboardEvent, prelude::*};
use noughts_rules::{Cell, Mark};

use super::{
    Note, Picture,
    page::LoadingNotice,
    square::Square,
    tray::{Coordinates, WinningLines, grid},
};
use crate::{
    browser::{effect, page},
    html::{each, html},
    reactive::memo,
    text::t,
};

/// Draws a picture and reports which cell was chosen. Cells are rebuilt only for a
/// board of another size, so that focus stays on its cell in play.
#[component]
pub fn Board(
    picture: Memo<Picture>,
    #[prop(optional)] notes: Option<Memo<Vec<Note>>>,
    on_choose: Callback<Cell>,
) -> AnyView {
    let shape = memo(move |_| picture.read().class("board-area"));
    html! { {move || sized_board(shape.get(), picture, notes, on_choose)} }
}

fn sized_board(
    class: String,
    picture: Memo<Picture>,
    notes: Option<Memo<Vec<Note>>>,
    on_choose: Callback<Cell>,
) -> AnyView {
    let (columns, rows) = picture.with_untracked(|picture| (picture.columns, picture.rows));
    let first_cell = Cell::new(0, 0).expect("every board has a1");
    let tab_stop = RwSignal::new(first_cell);
    let lines = memo(move |_| picture.read().lines.clone());

    // Arrows lead into the board from wherever a page leaves the focus at first.
    effect(|| {
        on_cleanup(|| rescue_focus("[data-cell]:focus"));
        page::on_key(|event| {
            let on_heading = page::find::<web_sys::Element>("h1:focus").is_some();
            if event.key().starts_with("Arrow")
                && !event.alt_key()
                && (on_heading || page::focus_is_lost())
            {
                focus_board();
            }
        });
    });
    let on_keydown = move |event: KeyboardEvent| {
        if event.alt_key() || event.meta_key() {
            return;
        }
        if let Some(cell) = destination(tab_stop.get_untracked(), &event.key(), columns, rows) {
            event.prevent_default();
            focus_cell(cell);
        }
    };
    let square = move |cell| {
        let face = memo(move |_| picture.read().face(cell));
        let playable = memo(move |_| picture.read().playable.contains(cell));
        let note = notes.map(|notes| {
            memo(move |_| notes.read().iter().find(|note| note.cell == cell).cloned())
        });
        html! { <Square cell face note playable tab_stop on_choose /> }
    };
    let row = |cells: AnyView| html! { <div class="board-row" role="row">{cells}</div> };

    html! {
        <div class=class>
            <div class="tray" data-next=move || picture.read().next.map(Mark::name)>
                <Coordinates columns rows />
                <div class="cells">
                    <div role="grid" aria-label=t!(board.label) on:keydown=on_keydown>
                        {each(grid(columns, rows).map(|cells| row(each(cells.map(square)))))}
                    </div>
                    {move || html! { <WinningLines columns rows lines=lines.get() /> }}
                </div>
                <LoadingNotice />
            </div>
        </div>
    }
}

pub fn focus_cell(cell: Cell) {
    page::focus(&format!("[data-cell={cell}]"));
}

pub fn focus_board() {
    page::focus("[data-cell][tabindex='0']");
}

/// For what is about to be replaced: if the selector finds the focus there, the board takes it.
pub fn rescue_focus(focused: &str) {
    if page::find::<web_sys::Element>(focused).is_some() {
        queue_microtask(|| {
            if page::focus_is_lost() {
                focus_board();
            }
        });
    }
}

/// Where a key moves the focus. It stops at the edges.
fn destination(from: Cell, key: &str, columns: u8, rows: u8) -> Option<Cell> {
    let (column, row) = (from.column(), from.row());
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (columns, row),
        "PageUp" => (column, 0),
        "PageDown" => (column, rows),
        _ => return None,
    };
    Cell::new(column.min(columns - 1), row.min(rows - 1))
}
