use leptos::prelude::*;

use super::{
    Picture,
    picture::Face,
    square::Piece,
    tray::{WinningLines, grid},
};
use crate::html::{each, html};

/// A board only to be looked at.
#[component]
pub fn BoardArt(picture: Picture, class: &'static str) -> AnyView {
    let Picture { columns, rows, .. } = picture;
    let slot = |cell| html! { <div class="slot"><SquareArt face=picture.face(cell) /></div> };
    let row = |cells: AnyView| html! { <div class="board-row">{cells}</div> };
    let cells = each(grid(columns, rows).map(|cells| row(each(cells.map(slot)))));
    html! {
        <div class=picture.class(&["board-area ", class].concat()) aria-hidden="true">
            <div class="tray">
                <div class="cells">{cells} <WinningLines columns rows lines=picture.lines /></div>
            </div>
        </div>
    }
}

#[component]
pub fn SquareArt(face: Face) -> AnyView {
    html! { <span class=face.class()>{face.mark.map(|mark| html! { <Piece mark /> })}</span> }
}
