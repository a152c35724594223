use leptos::prelude::*;
use noughts_board::{Cell, CellSet, Game, Mark};
use noughts_play::Window;

/// A cell's side in the units of the drawing.
const UNIT: u16 = 20;

/// A position as one small drawing, light enough to be shown by the hundred.
#[component]
pub fn MiniBoard(game: Game) -> impl IntoView {
    let (rules, position) = (game.rules(), game.position());
    let (window, units) = (Window::of(&game), |cells: u8| u16::from(cells) * UNIT);
    // Each shape starts from the cell's top left corner.
    let draw = |class: &'static str, cells: CellSet, shape: &str| {
        let at = |cell: Cell| format!("M{} {}{shape}", units(cell.column()), units(cell.row()));
        let path: String = window.places(cells).iter().map(at).collect();
        view! { <path class=class d=path /> }
    };
    let lines = game.winning_lines().into_iter();
    let winning = lines.fold(CellSet::EMPTY, |all, line| all | line.cells);
    let tile = "m3 3h14v14h-14z";
    let layers = vec![
        draw("tiles", rules.cells(), tile),
        draw(
            "latest",
            game.moves().last().copied().into_iter().collect(),
            tile,
        ),
        draw("winning", winning, tile),
        draw(
            "frame",
            position
                .regions()
                .iter()
                .map(|it| it.corners()[0])
                .collect(),
            "h60v60h-60z",
        ),
        draw("x", position.marks(Mark::X), "m6 6l8 8m0-8l-8 8"),
        draw(
            "o",
            position.marks(Mark::O),
            "m5.2 10a4.8 4.8 0 109.6 0 4.8 4.8 0 10-9.6 0",
        ),
    ];
    let [width, height] = window.size.map(|cells| units(cells) + 2);
    let size = format!("-1 -1 {width} {height}");
    view! { <svg class="mini-board" viewBox=size aria-hidden="true">{layers}</svg> }.into_any()
}
