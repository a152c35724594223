//! The parts that the real board and pictures of boards have in common.

use leptos::prelude::*;
use noughts_board::Line;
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
        true => "",
    };
    format!(
        "{class} columns-{} rows-{}{kind}",
        picture.columns, picture.rows
    )
}

#[component]
pub fn Coordinates(picture: Picture) -> impl IntoView {
    let name = |name: String| view! { <span>{name}</span> };
    let across = picture
        .grid()
        .take(1)
        .flatten()
        .map(|cell| cell.column_name().to_string());
    let down = picture
        .grid()
        .flat_map(|row| row.take(1))
        .map(|cell| cell.row_name().to_string());
    view! {
        <div class="column-names" aria-hidden="true">{across.map(name).collect_view()}</div>
        <div class="row-names" aria-hidden="true">{down.map(name).collect_view()}</div>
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
