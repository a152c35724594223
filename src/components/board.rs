use leptos::{
    ev::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent},
    prelude::*,
};
use noughts_board::{Cell, Mark};
use noughts_play::{Face, Picture};
use noughts_words::{message, use_locale};

use super::{
    board_focus::BoardFocus,
    buttons::aria_disabled,
    card::LoadingNotice,
    columns::{Aim, Columns},
    keyed::Keyed,
    note::Note,
    paper::TouchAim,
    regions::Regions,
    square::{Look, Square},
    tray::{Coordinates, WinningLines, shaped},
};
use crate::browser::events;

/// Draws a picture and reports which cell was chosen. Cells are rebuilt only for a
/// board of another size, so that focus stays on its cell in play. Whose turn it is belongs to
/// the grid, so that a move changes only a few squares.
#[component]
pub fn Board(
    picture: Memo<Picture>,
    notes: Signal<Vec<Note>>,
    focus: BoardFocus,
    on_choose: Callback<Cell>,
    /// A cell that cannot be played was chosen by key, or tapped in a full column or a region
    /// that is out of play.
    on_refuse: Callback<Cell>,
) -> impl IntoView {
    let locale = use_locale();
    let class = Memo::new(move |_| shaped("board-area", &picture.read()));
    let next = Memo::new(move |_| picture.read().next.map(Mark::name));
    let lines = Memo::new(move |_| picture.read().lines.clone());
    let aim = Aim::new(picture);
    let touch = TouchAim::new(picture, aim.area, focus);
    let aimed = Memo::new(move |_| {
        let (at, picture) = (focus.aimed().or(aim.at.get())?, picture.read());
        let is_shown = picture.falls || picture.paper;
        Some(picture.target(at)).filter(|&it| is_shown && picture.playable.contains(it))
    });
    let can_play = Memo::new(move |_| !picture.read().playable.is_empty());
    let on_keydown = move |event: KeyboardEvent| {
        let (from, picture) = (focus.tab_stop.get_untracked(), picture.get_untracked());
        if let Some(cell) = destination(from, &event.key(), &picture)
            && !(event.alt_key() || event.meta_key())
        {
            event.prevent_default();
            focus.focus_cell(cell);
            aim.point_at(Some(cell));
            touch.point_at(None);
        }
    };
    let pointed = RwSignal::new(focus.tab_stop.get_untracked());
    let hovered = RwSignal::new(None);
    let choose = move |cell, is_tap: bool| {
        let cell = picture.read_untracked().target(cell);
        let (is_playable, is_barred) =
            picture.with_untracked(|it| (it.playable.contains(cell), it.is_barred(cell)));
        // Any other tap is most often the second half of a double tap.
        if is_playable {
            on_choose.run(cell);
        } else if is_barred || !is_tap {
            on_refuse.run(cell);
        }
    };
    // The grid listens for all its squares.
    let on_click = move |event: MouseEvent| {
        let (Some(cell), is_tap) = (cell_of(&event), event.detail() > 0) else {
            return;
        };
        let falls = picture.read_untracked().falls;
        if !is_tap || !touch.is_aiming() && (!falls || aim.accepts(cell, &event)) {
            choose(cell, is_tap);
        }
    };
    let on_focus = move |event: FocusEvent| {
        if let Some(cell) = cell_of(&event) {
            focus.tab_stop.set(cell);
            pointed.set(cell);
        }
    };
    let on_over = move |event: PointerEvent| {
        hovered.set(cell_of(&event));
        hovered.get_untracked().inspect(|&cell| pointed.set(cell));
    };
    let on_leave = move |_| {
        hovered.set(None);
        pointed.set(focus.tab_stop.get_untracked());
    };
    let on_release = move |event: PointerEvent| {
        let played = aim.release(&event).or(touch.release(&event));
        played.inspect(|&cell| choose(cell, true));
    };
    // It reads the signals once, for every square.
    let looks = move || {
        let (picture, notes, tab_stop) = (picture.get(), notes.read(), focus.tab_stop.get());
        let (aimed, hovered) = (
            aimed.get(),
            hovered.get().filter(|_| focus.aimed().is_none()),
        );
        let hovered = hovered.filter(|&it| picture.playable.contains(picture.target(it)));
        move |cell| Look {
            face: Face {
                aimed: aimed == Some(cell),
                hovered: hovered == Some(cell),
                ..picture.face(cell)
            },
            note: notes.iter().find(|note| note.cell == cell).cloned(),
            is_open: picture.is_open(cell),
            is_tab_stop: tab_stop == cell,
        }
    };
    let tray = move || {
        let first = picture.get_untracked();
        focus.rescue();
        // On paper, play begins in the middle.
        let middle = Cell::new(first.columns / 2, first.rows / 2).filter(|_| first.paper);
        focus.attach(
            first.grid().flatten(),
            middle.unwrap_or(first.target(Cell::A1)),
        );
        let look = looks();
        let square = |cell| {
            Square::new(
                locale,
                cell,
                focus.square(cell).unwrap_or_default(),
                look(cell),
            )
        };
        let mut squares: Vec<_> = first.grid().flatten().map(square).collect();
        let row = |cells: Vec<_>| view! { <div class="board-row" role="row">{cells}</div> };
        let rows = (squares.chunks(first.columns.into()))
            .map(|squares| row(squares.iter().map(Square::view).collect()))
            .collect_view();
        Effect::new(move |_| {
            let look = looks();
            squares
                .iter_mut()
                .for_each(|square| _ = square.show(look(square.cell)));
        });
        let (columns, row_count, falls) = (first.columns, first.rows, first.falls);
        view! {
            <div class=class.get_untracked()>
                <div class="tray" data-next=move || next.get()>
                    <Coordinates picture=first aimed />
                    <div
                        class="cells"
                        node_ref=aim.area
                        on:pointerdown=move |event| { aim.press(&event); touch.press(&event) }
                        on:pointermove=move |event| { aim.slide(&event); touch.slide(&event) }
                        on:pointerup=on_release
                        on:pointerleave=move |_| { aim.cancel(); touch.cancel() }
                        on:focusout=move |_| aim.point_at(None)
                    >
                        {falls.then(|| view! { <Columns count=columns aimed /> })}
                        <Regions picture pointed />
                        <div
                            role="grid"
                            aria-label=message!(locale, board.label)
                            aria-disabled=aria_disabled(can_play.into())
                            on:click=on_click
                            on:keydown=on_keydown
                            on:focusin=on_focus
                            on:pointerover=on_over
                            on:pointerleave=on_leave
                        >
                            {rows}
                        </div>
                        {move || view! { <WinningLines columns rows=row_count lines=lines.get() /> }}
                    </div>
                    <LoadingNotice />
                </div>
            </div>
        }
    };
    view! { <Keyed key=class>{tray()}</Keyed> }
}

fn cell_of(event: &web_sys::Event) -> Option<Cell> {
    let square = events::closest(event, "[data-cell]")?;
    square.get_attribute("data-cell")?.parse().ok()
}

/// Where a key moves the focus. It stops at the edges. Where marks fall, a move sideways goes
/// to the cell in which one would land.
fn destination(from: Cell, key: &str, picture: &Picture) -> Option<Cell> {
    let &Picture { columns, rows, .. } = picture;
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
    let cell = Cell::new(column.min(columns - 1), row.min(rows - 1))?;
    let is_sideways = matches!(key, "ArrowLeft" | "ArrowRight" | "Home" | "End");
    Some(if is_sideways {
        picture.target(cell)
    } else {
        cell
    })
}
