//! The parts that the real board and pictures of boards have in common.

use crate::html::{each, html};
use leptos::prelude::*;
use noughts_rules::{Cell, Line};

/// A cell's side in the units of the overlay.
const UNIT: i32 = 100;
/// How far a line runs past the centres of its end cells.
const OVERHANG: i32 = 27;

/// The cells of each row.
pub fn grid(columns: u8, rows: u8) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    (0..rows).map(move |row| (0..columns).filter_map(move |column| Cell::new(column, row)))
}

#[component]
pub fn Coordinates(columns: u8, rows: u8) -> AnyView {
    let labels = |class: &'static str, names: Vec<char>| {
        let names = names
            .into_iter()
            .map(|name| html! { <span>{name.to_string()}</span> });
        html! { <div class=class aria-hidden="true">{each(names)}</div> }
    };
    let across = grid(columns, 1).flatten().map(Cell::column_name);
    let down = grid(1, rows).flatten().map(Cell::row_name);
    each([
        labels("column-names", across.collect()),
        labels("row-names", down.collect()),
    ])
}

#[component]
pub fn WinningLines(columns: u8, rows: u8, lines: Vec<Line>) -> AnyView {
    let view_box = format!(
        "0 0 {} {}",
        i32::from(columns) * UNIT,
        i32::from(rows) * UNIT
    );
    let paths: Vec<String> = lines.into_iter().map(path).collect();
    // Layer by layer, so that lines which cross merge.
    let strokes = ["casing", "gold", "core"].into_iter().flat_map(|layer| {
        let stroke = move |path| html! { <path class=layer d=path pathLength="1" /> };
        paths.iter().cloned().map(stroke)
    });
    let overlay = (!paths.is_empty()).then(|| {
        html! {
            <svg class="winning-lines" viewBox=view_box aria-hidden="true">
                {each(strokes)}
            </svg>
        }
    });
    html! { {overlay} }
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
