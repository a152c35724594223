//! What Review writes in the board's cells.

use noughts_board::Cell;
use noughts_learn::coach::{Mode, Retry, Review, Why, Worth};
use noughts_presentation::{Reviewer, reviewer::value_name};
use noughts_search::Value;
use noughts_words::{list, message};

use crate::components::Note;

pub fn notes(reviewer: Reviewer) -> Vec<Note> {
    match reviewer.tour.mode() {
        Mode::Browsing => {
            let cells = reviewer.review().shown().legal_moves().iter();
            cells.filter_map(|cell| appraisal(reviewer, cell)).collect()
        }
        Mode::Why(why) => order(reviewer, why),
        Mode::Retry(retry) => attempt(reviewer, retry),
    }
}

/// A proof has a shape, and an estimate has none.
pub fn shape(worth: Worth) -> Option<&'static str> {
    match worth.value {
        Value::Win => Some("up-triangle"),
        Value::Draw => Some("equal"),
        Value::Loss => Some("down-triangle"),
        Value::Unknown => None,
    }
}

fn worth_note(reviewer: Reviewer, cell: Cell, worth: Worth) -> Note {
    let (kind, number) = if worth.is_proven() {
        ("proof", worth.moves)
    } else {
        ("estimate", Some(worth.share))
    };
    Note {
        class: format!("worth {kind} shade-{}", reviewer.review().shade(worth)),
        icon: shape(worth),
        brief: number.map(|it| it.to_string()),
        ..Note::new(
            cell,
            "",
            reviewer.worth(worth),
            reviewer.spoken_worth(worth),
        )
    }
}

fn tagged(reviewer: Reviewer, note: Note, tag: &'static str) -> Note {
    Note {
        spoken: list(reviewer.locale, [&note.spoken, tag]),
        tag: Some(tag),
        is_faint: false,
        ..note
    }
}

fn appraisal(reviewer: Reviewer, cell: Cell) -> Option<Note> {
    let (locale, review) = (reviewer.locale, reviewer.review());
    let (value, is_on_paper) = (review.value_of(cell), review.game().rules().is_on_paper());
    let Some(rank) = review.lines().iter().position(|line| line.cell() == cell) else {
        // Only on paper is a move left without an estimate, and there most are.
        let value = Some(value?.name());
        return Some(Note {
            value,
            is_faint: true,
            ..Note::new(cell, "", String::new(), String::new())
        });
    };
    let worth = review.lines()[rank].worth;
    let mut note = worth_note(reviewer, cell, worth);
    note.value = value.map(Value::name);
    // Nearly every cell on paper can lose to the same threat.
    note.is_faint = is_on_paper && worth.value == Value::Loss && rank >= Review::LINES;
    if rank == 0 {
        note.class += " best";
        note.spoken = list(locale, [&note.spoken, message!(locale, review.best)]);
    }
    Some(match review.played() == Some(cell) {
        true => tagged(reviewer, note, message!(locale, review.played)),
        false => note,
    })
}

/// The line's moves are numbered. In Extended a cell can be played again, or emptied.
fn order(reviewer: Reviewer, why: &Why) -> Vec<Note> {
    let (board, played) = (reviewer.tour.board(), why.played());
    let note = |(index, &cell): (usize, &Cell)| {
        let stands =
            board.position().mark_at(cell).is_some() && !played[index + 1..].contains(&cell);
        let number = index + 1;
        stands.then(|| {
            Note::new(
                cell,
                "order",
                number.to_string(),
                message!(reviewer.locale, steps.number, number),
            )
        })
    };
    played.iter().enumerate().filter_map(note).collect()
}

/// Only the slip and the move that was tried have anything to show.
fn attempt(reviewer: Reviewer, retry: &Retry) -> Vec<Note> {
    let (locale, review) = (reviewer.locale, reviewer.review());
    let tried = retry.tried.filter(|_| !retry.is_over()).map(|cell| {
        let note = match review.line(cell).filter(|_| retry.verdict.is_some()) {
            Some(line) => worth_note(reviewer, cell, line.worth),
            None => Note::new(
                cell,
                "worth",
                String::new(),
                value_name(locale, Value::Unknown).to_owned(),
            ),
        };
        tagged(reviewer, note, message!(locale, review.tried))
    });
    let slip = review
        .played()
        .filter(|&it| retry.tried != Some(it) && !retry.is_over())
        .map(|cell| Note {
            icon: Some("down-triangle"),
            ..Note::new(
                cell,
                "worth shade-3",
                String::new(),
                message!(locale, review.played).to_owned(),
            )
        });
    tried.into_iter().chain(slip).collect()
}
