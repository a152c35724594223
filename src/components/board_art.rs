use leptos::prelude::*;

use super::{
    Picture,
    picture::Face,
    square::Piece,
    tray::{WinningLines, grid},
};

/// A board only to be looked at.
#[component]
pub fn BoardArt(picture: Picture, class: &'static str) -> impl IntoView {
    let Picture { columns, rows, .. } = picture;
    let slot = |cell| view! { <div class="slot"><SquareArt face=picture.face(cell) /></div> };
    let row = |cells: Vec<_>| view! { <div class="board-row">{cells}</div> };
    let cells = grid(columns, rows)
        .map(|cells| row(cells.map(slot).collect()))
        .collect_view();
    view! {
        <div
            class=["board-area ", class].concat()
            data-columns=columns.to_string()
            data-rows=rows.to_string()
            aria-hidden="true"
        >
            <div class="tray">
                <div class="cells">{cells} <WinningLines columns rows lines=picture.lines /></div>
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn SquareArt(face: Face) -> impl IntoView {
    view! { <span class=face.class()>{face.mark.map(|mark| view! { <Piece mark /> })}</span> }
}
