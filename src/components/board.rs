use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};
use noughts_board::{Cell, Mark};
use noughts_play::Picture;
use noughts_words::{message, use_locale};

use super::{
    board_focus::BoardFocus,
    card::LoadingNotice,
    columns::{Aim, Columns},
    keyed::Keyed,
    note::Note,
    regions::Regions,
    square::{Look, Square},
    tray::{Coordinates, WinningLines, shaped},
};

/// Draws a picture and reports which cell was chosen. Cells are rebuilt only for a
/// board of another size, so that focus stays on its cell in play.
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
    let lines = Memo::new(move |_| picture.read().lines.clone());
    let aim = Aim::new(picture);
    let aimed = Memo::new(move |_| {
        let (at, picture) = (aim.at.get()?, picture.read());
        Some(picture.target(at)).filter(|&it| picture.falls && picture.playable.contains(it))
    });
    let on_keydown = move |event: KeyboardEvent| {
        let (from, picture) = (focus.tab_stop.get_untracked(), picture.get_untracked());
        if let Some(cell) = destination(from, &event.key(), &picture)
            && !(event.alt_key() || event.meta_key())
        {
            event.prevent_default();
            focus.focus_cell(cell);
            aim.point_at(Some(cell));
        }
    };
    let pointed = RwSignal::new(focus.tab_stop.get_untracked());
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
    let on_press = Callback::new(move |(cell, event): (Cell, MouseEvent)| {
        let is_tap = event.detail() > 0;
        if !(is_tap && picture.read_untracked().falls) || aim.accepts(cell, &event) {
            choose(cell, is_tap);
        }
    });
    let tray = move || {
        let first = picture.get_untracked();
        focus.rescue();
        focus.attach(first.grid().flatten(), first.target(Cell::A1));
        let looks: Vec<_> = first.grid().flatten().map(Look::new).collect();
        // One pass finds the squares that have changed. With a memo each, all would wake.
        let update = {
            let looks = looks.clone();
            move || {
                let (picture, notes) = (picture.read(), notes.read());
                let (tab_stop, aimed) = (focus.tab_stop.get(), aimed.get());
                (looks.iter()).for_each(|look| look.update(&picture, &notes, tab_stop, aimed));
            }
        };
        update();
        Effect::new(update);
        let square = |look| view! { <Square look focus pointed on_press /> };
        let row = |cells: Vec<_>| view! { <div class="board-row" role="row">{cells}</div> };
        let rows = (looks.chunks(first.columns.into()))
            .map(|looks| row(looks.iter().copied().map(square).collect()))
            .collect_view();
        let (columns, row_count, falls) = (first.columns, first.rows, first.falls);
        view! {
            <div class=class.get_untracked()>
                <div class="tray" data-next=move || picture.read().next.map(Mark::name)>
                    <Coordinates picture=first />
                    <div
                        class="cells"
                        node_ref=aim.area
                        on:pointerdown=move |event| aim.press(&event)
                        on:pointermove=move |event| aim.slide(&event)
                        on:pointerup=move |event| _ = aim.release(&event).map(|it| choose(it, true))
                        on:pointerleave=move |_| aim.cancel()
                        on:focusout=move |_| aim.point_at(None)
                    >
                        {falls.then(|| view! { <Columns count=columns aimed /> })}
                        <Regions picture pointed />
                        <div
                            role="grid"
                            aria-label=message!(locale, board.label)
                            on:keydown=on_keydown
                            on:pointerleave=move |_| pointed.set(focus.tab_stop.get_untracked())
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
