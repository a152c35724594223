//! A board and its cells, for those who listen to them.

use noughts_board::{Cell, CellSet, Mark, Shape};
use noughts_play::{Face, Picture};
use noughts_words::{Locale, list, message};

use crate::{names, phrases, regions};

/// Beyond this, hearing "empty" for every cell hides the marks.
const MOST_CELLS_READ_BY_ROW: u8 = 16;

/// Where the marks are, and on paper the threats.
pub fn read(locale: Locale, picture: &Picture) -> String {
    let sides = |within: CellSet| {
        let sides = [
            (Mark::X, picture.crosses & within),
            (Mark::O, picture.noughts & within),
        ];
        let side = |(mark, cells)| {
            message!(
                locale,
                board.side,
                mark = names::mark(locale, mark),
                cells = list(locale, cells)
            )
        };
        let sides = sides.into_iter().filter(|(_, cells)| !cells.is_empty());
        sides.map(side).collect::<Vec<_>>().join(" ")
    };
    let content = |cell| match picture.face(cell).mark {
        Some(mark) => names::mark(locale, mark),
        None => message!(locale, board.blank),
    };
    let mut sentences = Vec::new();
    if (picture.crosses | picture.noughts).is_empty() {
        sentences.push(message!(locale, board.all_empty).to_owned());
    } else if picture.columns * picture.rows <= MOST_CELLS_READ_BY_ROW {
        for (row, number) in picture.grid().zip(1u8..) {
            let cells = list(locale, row.map(content));
            sentences.push(message!(locale, board.row, number, cells));
        }
    } else if picture.falls {
        for top in picture.grid().take(1).flatten() {
            let upwards = (0..picture.rows)
                .rev()
                .filter_map(|row| Cell::new(top.column(), row));
            let marked = upwards.filter(|&it| (picture.crosses | picture.noughts).contains(it));
            let (column, marks) = (top.column_name(), list(locale, marked.map(content)));
            sentences
                .extend((!marks.is_empty()).then(|| message!(locale, column.read, column, marks)));
        }
    } else if picture.regions.is_empty() {
        sentences.push(sides(picture.crosses | picture.noughts));
        let told = |it: &Shape| phrases::sentence(shape(locale, names::mark(locale, it.side), it));
        sentences.extend(picture.shapes.iter().map(told));
        if picture.paper && picture.shapes.is_empty() && picture.next.is_some() {
            sentences.push(message!(locale, paper.no_threat).to_owned());
        }
    } else {
        let read = |region| regions::read(locale, region, sides);
        sentences.extend(
            picture
                .regions
                .iter()
                .filter_map(read)
                .map(phrases::sentence),
        );
    }
    if !picture.vanishing.is_empty() {
        let cells = list(locale, picture.vanishing);
        sentences.push(message!(locale, board.next_to_vanish, cells));
    }
    sentences.join(" ")
}

/// Where a four wins, or where an open three stands.
pub fn shape(locale: Locale, name: &str, shape: &Shape) -> String {
    match shape.is_four() {
        true => message!(locale, paper.four, name, cells = list(locale, shape.gaps)),
        false => message!(locale, paper.three, name, cells = list(locale, shape.marks)),
    }
}

/// A cell's name, what is on it, and then what the page has to say of it.
pub fn cell(locale: Locale, cell: Cell, face: Face, note: Option<&str>) -> String {
    let cell = names::cell_at(locale, cell, face.height);
    let content = match face.mark.map(|mark| names::mark(locale, mark)) {
        None => message!(locale, board.empty, cell),
        Some(mark) if face.winning => message!(locale, board.winning, cell, mark),
        Some(mark) if face.vanishing => message!(locale, board.vanishing, cell, mark),
        Some(mark) => message!(locale, board.marked, cell, mark),
    };
    let region = regions::of_cell(locale, face);
    let parts = [
        Some(content.as_str()),
        face.hint.then(|| message!(locale, board.hinted)),
        face.lit.then(|| message!(locale, board.lit)),
        note,
        region.as_deref(),
    ];
    list(locale, parts.into_iter().flatten())
}

/// Why a [target](Picture::target) cannot be played, if the board alone tells.
pub fn refusal(locale: Locale, picture: &Picture, cell: Cell) -> Option<String> {
    if cell.column() >= picture.columns || cell.row() >= picture.rows {
        return Some(message!(locale, board.no_cell, cell));
    }
    let mark = picture.face(cell).mark;
    if picture.falls {
        return mark.map(|_| message!(locale, column.full, column = cell.column_name()));
    }
    regions::refusal(locale, picture, cell)
        .or_else(|| mark.map(|_| message!(locale, board.taken, cell)))
}

#[test]
fn paper_is_read_as_its_marks_and_threats() {
    for (moves, words) in [
        ("h8 j10", "X: h8. O: j10. No fours or open threes."),
        (
            "g8 f8 h8 c3 i8 c4 j8 c5",
            "X: g8, h8, i8, j8. O: c3, c4, c5, f8. \
             X has a four, and can win at k8. O has an open three at c3, c4, c5.",
        ),
    ] {
        let game = noughts_games::game(&format!("gomoku {moves}")).unwrap();
        assert_eq!(read(Locale::en, &Picture::of(&game, CellSet::EMPTY)), words);
    }
}
