//! A board as a picture that stands by itself, to be shared.

use noughts_board::{Cell, Mark, Outcome};

use crate::Picture;

/// In the units of the drawing.
const CELL: i32 = 100;
const MARGIN: i32 = 50;
/// The picture is about so many pixels along its longer side.
const PIXELS: i32 = 1080;

impl Picture {
    /// As SVG. `colour` gives the value of one of the stylesheet's tokens, such as `tray`.
    pub fn drawing(&self, colour: &dyn Fn(&str) -> String) -> String {
        let corner = |cell: Cell| [cell.column(), cell.row()].map(|it| i32::from(it) * CELL);
        // Both fill a square of so many cells, with its top left at a cell.
        let tile = |cell, cells: i32, inset: i32, fill: &str, edge: &str| {
            let ([x, y], side) = (corner(cell).map(|it| it + inset), cells * CELL - 2 * inset);
            let (fill, edge) = (colour(fill), colour(edge));
            format!(
                "<rect x='{x}' y='{y}' width='{side}' height='{side}' rx='16' fill='{fill}' stroke='{edge}' stroke-width='4'/>"
            )
        };
        let mark = |cell, cells: i32, side: Mark| {
            let ([x, y], ink) = (corner(cell), colour(side.name()));
            let path = match side {
                Mark::X => "M29 29L71 71M71 29L29 71",
                Mark::O => "M26 50a24 24 0 1 0 48 0a24 24 0 1 0-48 0",
            };
            format!(
                "<path transform='translate({x} {y}) scale({cells})' d='{path}' stroke='{ink}' stroke-width='12'/>"
            )
        };
        let tint = |side: Mark| [side.name(), "-tint"].concat();
        let label = |x: i32, y: i32, text: String| {
            format!(
                "<text x='{x}' y='{y}' fill='{}'>{text}</text>",
                colour("on-tray")
            )
        };

        let [width, height] = [self.columns, self.rows].map(|it| i32::from(it) * CELL + 2 * MARGIN);
        let [across, down] = [width, height].map(|it| it * PIXELS / width.max(height));
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{across}' height='{down}' \
             viewBox='-{MARGIN} -{MARGIN} {width} {height}' fill='none' stroke-linecap='round' \
             font-family='sans-serif' font-size='28' font-weight='bold' text-anchor='middle'>\
             <rect x='-{MARGIN}' y='-{MARGIN}' width='{width}' height='{height}' fill='{}'/>",
            colour("tray")
        );
        for region in &self.regions {
            let is_in_play = !(region.cells & self.legal).is_empty();
            svg += &tile(
                region.corners()[0],
                3,
                0,
                if is_in_play { "gold" } else { "region" },
                "tray",
            );
        }
        for cell in self.grid().flatten() {
            let (face, [x, y]) = (self.face(cell), corner(cell));
            let edge = face.mark.filter(|_| face.last).map_or("rule", Mark::name);
            svg += &tile(cell, 1, 8, &face.mark.map_or("cell".to_owned(), tint), edge);
            svg.extend(face.mark.map(|side| mark(cell, 1, side)));
            svg.extend((y == 0).then(|| label(x + CELL / 2, -14, cell.column_name().to_string())));
            svg.extend((x == 0).then(|| label(-MARGIN / 2, y + 60, (cell.row() + 1).to_string())));
        }
        for region in &self.regions {
            if let (Some(Outcome::Win(side)), [first, _]) = (region.outcome, region.corners()) {
                svg.extend([tile(first, 3, 0, &tint(side), "tray"), mark(first, 3, side)]);
            }
        }
        for line in &self.lines {
            let [[x, y], [to_x, to_y]] =
                [line.from, line.to].map(|it| corner(it).map(|it| it + CELL / 2));
            svg += &format!(
                "<path d='M{x} {y}L{to_x} {to_y}' stroke='{}' stroke-width='14'/>",
                colour("gold")
            );
        }
        svg + "</svg>"
    }
}

#[test]
fn a_drawing_has_every_cell_and_mark_and_the_winning_line() {
    let game = noughts_games::game("4x3k3 a1 a2 b1 b2 c1").unwrap();
    let svg = Picture::of(&game, game.legal_moves()).drawing(&str::to_owned);
    let count = |part| svg.matches(part).count();
    assert_eq!(
        ["fill='cell'", "fill='x-tint'", "fill='o-tint'", "<text"].map(count),
        [7, 3, 2, 7]
    );
    assert!(svg.contains("width='1080' height='864'") && svg.contains("M50 50L250 50"));
}
