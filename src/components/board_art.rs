//! Boards only to be looked at.

use leptos::prelude::*;
use noughts_board::Cell;
use noughts_play::Picture;

use super::{
    columns::Columns,
    regions::Regions,
    square::SquareArt,
    tray::{WinningLines, shaped},
};

#[component]
pub fn BoardArt(picture: Picture, class: &'static str) -> impl IntoView {
    let shown = picture.clone();
    let slot = |cell| {
        let face = picture.face(cell);
        view! { <div class="slot"><SquareArt face /></div> }
    };
    let row = |slots: Vec<_>| view! { <div class="board-row">{slots}</div> };
    let rows = picture
        .grid()
        .map(|cells| row(cells.map(slot).collect()))
        .collect_view();
    view! {
        <div class=shaped(&format!("board-area {class}"), &picture) aria-hidden="true">
            <div class="tray">
                <div class="cells">
                    {picture.falls.then(|| view! { <Columns count=picture.columns /> })}
                    <Regions picture=Memo::new(move |_| shown.clone()) />
                    // Styles count the rows, so nothing else may be their sibling.
                    <div>{rows}</div>
                    <WinningLines columns=picture.columns rows=picture.rows lines=picture.lines.clone() />
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// A game written into the source.
#[component]
pub fn Example(game: &'static str, class: &'static str) -> impl IntoView {
    let game = noughts_games::game(game).expect("examples are legal games");
    view! { <BoardArt picture=Picture::close_up(&game) class /> }
}

/// X, O, X in one row.
#[component]
pub fn Emblem() -> impl IntoView {
    let mut picture = Picture::default();
    (picture.columns, picture.rows) = (3, 1);
    let top = |columns: &[u8]| columns.iter().filter_map(|&it| Cell::new(it, 0)).collect();
    (picture.crosses, picture.noughts) = (top(&[0, 2]), top(&[1]));
    view! { <BoardArt picture class="strip" /> }
}
