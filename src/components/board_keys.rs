//! Playing and hearing a board without moving about it.

use leptos::prelude::*;
use noughts_catalogue::{names, phrases};
use noughts_rules::{Cell, CellSet, Mark};

use super::{Note, Picture, board::focus_cell, keys::on_shortcut, tray::grid};
use crate::{
    announcer::Announcer,
    browser::clock,
    text::{locale, t},
};

/// Beyond this, hearing "empty" for every cell hides the marks.
const MOST_CELLS_READ_BY_ROW: u8 = 16;

/// How long a letter waits for its digit.
const NAME_MILLISECONDS: u64 = 4000;

/// A cell's name plays it, and R reads the board followed by `status` and the notes.
pub fn board_keys(
    picture: Memo<Picture>,
    status: Memo<String>,
    notes: Option<Memo<Vec<Note>>>,
    on_choose: Callback<Cell>,
) {
    let announcer = expect_context::<Announcer>();
    let previous = StoredValue::new((' ', 0));
    on_shortcut(move |key| {
        let now = clock::now();
        let (letter, typed_at) = std::mem::replace(&mut *previous.write_value(), (key, now));
        let typed = String::from_iter([letter, key]);
        let picture = picture.get_untracked();
        if key == 'r' {
            let mut parts = vec![Some(read_board(&picture)), Some(status.get_untracked())];
            let notes = notes.into_iter().flat_map(|notes| notes.get_untracked());
            parts.extend(notes.map(|note| Some(format!("{}, {}", note.cell, note.spoken))));
            announcer.notify(phrases::sentences(&parts));
        } else if let Ok(cell) = typed.parse::<Cell>()
            && now.abs_diff(typed_at) < NAME_MILLISECONDS
        {
            if cell.column() >= picture.columns || cell.row() >= picture.rows {
                return announcer.notify(t!(board.no_cell, cell));
            }
            focus_cell(cell);
            if picture.playable.contains(cell) {
                on_choose.run(cell);
            } else if picture.face(cell).mark.is_some() {
                announcer.notify(t!(board.taken, cell));
            } else {
                announcer.notify(status.get_untracked());
            }
        }
    });
}

/// Where the marks are, in words.
pub fn read_board(picture: &Picture) -> String {
    let list = |cells: CellSet| {
        cells
            .iter()
            .map(|cell| cell.to_string())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let mut sentences = Vec::new();
    if (picture.crosses | picture.noughts).is_empty() {
        sentences.push(t!(board.all_empty).to_owned());
    } else if picture.columns * picture.rows <= MOST_CELLS_READ_BY_ROW {
        let content = |cell| {
            picture
                .face(cell)
                .mark
                .map_or(t!(board.blank), |mark| names::mark(locale(), mark))
        };
        for (row, number) in grid(picture.columns, picture.rows).zip(1u8..) {
            let cells = row.map(content).collect::<Vec<_>>().join(", ");
            sentences.push(t!(board.row, number, cells));
        }
    } else {
        for (mark, cells) in [(Mark::X, picture.crosses), (Mark::O, picture.noughts)] {
            let mark = names::mark(locale(), mark);
            sentences
                .extend((!cells.is_empty()).then(|| t!(board.side, mark, cells = list(cells))));
        }
    }
    if !picture.vanishing.is_empty() {
        sentences.push(t!(board.next_to_vanish, cells = list(picture.vanishing)));
    }
    sentences.join(" ")
}
