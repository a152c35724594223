//! The parts that the real board and pictures of boards have in common.

use leptos::{ev::PointerEvent, html::Div, prelude::*};
use noughts_board::{Cell, Line};
use noughts_play::Picture;

/// A cell's side in the units of the overlay.
const UNIT: i32 = 100;
/// How far a line runs past the centres of its end cells.
const OVERHANG: i32 = 27;

/// A class, with the ones that tell the stylesheet a board's shape.
pub fn shaped(class: &str, picture: &Picture) -> String {
    let kind = match picture.regions.is_empty() {
        false => " framed",
        true if picture.falls => " falling",
        true if picture.paper => " paper",
        true => "",
    };
    format!(
        "{class} columns-{} rows-{}{kind}",
        picture.columns, picture.rows
    )
}

/// `area` holds the squares, at an even pitch. Where marks fall, the columns reach a cell above
/// the top row, and that counts as the top row.
pub fn cell_under(event: &PointerEvent, area: NodeRef<Div>, picture: &Picture) -> Option<Cell> {
    let bounds = area.get_untracked()?.get_bounding_client_rect();
    let pitch = bounds.width() / f64::from(picture.columns);
    let column = (f64::from(event.client_x()) - bounds.left()) / pitch;
    let row = (f64::from(event.client_y()) - bounds.top()) / pitch;
    let is_inside = (0.0..picture.columns.into()).contains(&column)
        && (-f64::from(picture.falls)..picture.rows.into()).contains(&row);
    Cell::new(column as u8, row as u8).filter(|_| is_inside)
}

#[component]
pub fn Coordinates(picture: Picture, aimed: Memo<Option<Cell>>) -> impl IntoView {
    let name = |cell: Cell, place: fn(Cell) -> u8, name: String| {
        let is_aimed = move || aimed.get().map(place) == Some(place(cell));
        view! { <span class=move || if is_aimed() { "aimed" } else { "" }>{name}</span> }
    };
    let across = picture.grid().take(1).flatten();
    let across = across.map(|it| name(it, Cell::column, it.column_name().to_string()));
    let down = picture.grid().flat_map(|row| row.take(1));
    let down = down.map(|it| name(it, Cell::row, it.row_name().to_string()));
    view! {
        <div class="column-names" aria-hidden="true">{across.collect_view()}</div>
        <div class="row-names" aria-hidden="true">{down.collect_view()}</div>
    }
}

#[component]
pub fn WinningLines(columns: u8, rows: u8, lines: Vec<Line>) -> impl IntoView {
    let [width, height] = [columns, rows].map(|cells| i32::from(cells) * UNIT);
    let stroke = |layer, line| view! { <path class=layer d=path(line) pathLength="1" /> };
    // Layer by layer, so that lines which cross merge.
    let layers = ["casing", "gold", "core"].into_iter();
    let strokes = layers.flat_map(|layer| lines.iter().map(move |line| stroke(layer, *line)));
    (!lines.is_empty()).then(|| {
        view! {
            <svg class="winning-lines" viewBox=format!("0 0 {width} {height}") aria-hidden="true">
                {strokes.collect_view()}
            </svg>
        }
    })
}

fn path(Line { from, to, .. }: Line) -> String {
    let end = |near: u8, far: u8| {
        let (near, far) = (i32::from(near), i32::from(far));
        near * UNIT + UNIT / 2 + (near - far).signum() * OVERHANG
    };
    format!(
        "M{} {}L{} {}",
        end(from.column(), to.column()),
        end(from.row(), to.row()),
        end(to.column(), from.column()),
        end(to.row(), from.row()),
    )
}
