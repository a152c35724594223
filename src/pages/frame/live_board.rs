use leptos::prelude::*;
use noughts_board::Cell;
use noughts_play::Picture;
use noughts_presentation::{board, phrases};
use noughts_words::use_locale;

use super::shortcuts::on_shortcut;
use crate::{
    browser::{clock, events, page},
    components::{Board, BoardFocus, Note},
    services::use_services,
};

/// How long a letter waits for its digit.
const NAME_MILLISECONDS: u64 = 4000;

/// A board that can be played and heard without moving about it: a cell's name plays it,
/// as a column's letter does where marks fall. J goes to the boards in play, and R reads it out, followed by `status` and the notes.
#[component]
pub fn LiveBoard(
    picture: Memo<Picture>,
    #[prop(into)] status: Signal<String>,
    #[prop(optional, into)] notes: Signal<Vec<Note>>,
    focus: BoardFocus,
    on_choose: Callback<Cell>,
) -> impl IntoView {
    let (locale, announcer) = (use_locale(), use_services().announcer);
    let on_refuse = Callback::new(move |cell| {
        let cause = board::refusal(locale, &picture.read_untracked(), cell);
        announcer.notify(cause.unwrap_or_else(|| status.get_untracked()));
    });
    // Without a screen reader, nothing else says where the focus has gone.
    let speaker = use_services().speaker;
    let name_cell = move || _ = page::focused_cell_name().map(|name| speaker.answer(name));
    let previous = StoredValue::new((' ', 0));
    on_shortcut(move |key| {
        let (now, picture) = (clock::now(), picture.get_untracked());
        let (letter, typed_at) = std::mem::replace(&mut *previous.write_value(), (key, now));
        let is_fresh = now.abs_diff(typed_at) < NAME_MILLISECONDS;
        if key == 'r' {
            let mut parts = vec![
                Some(board::read(locale, &picture)),
                Some(status.get_untracked()),
            ];
            let notes = notes.get_untracked().into_iter();
            parts.extend(notes.map(|note| Some(format!("{}, {}", note.cell, note.spoken))));
            announcer.notify(phrases::sentences(&parts));
        } else if key == 'j' {
            focus.focus_next(picture.legal);
            name_cell();
        } else if let Some(cell) = named(&picture, Some(letter).filter(|_| is_fresh), key) {
            focus.focus_cell(cell);
            let answer = if picture.playable.contains(cell) {
                on_choose
            } else {
                on_refuse
            };
            answer.run(cell);
        }
    });
    // Arrows lead into the board from wherever a page leaves the focus at first.
    events::on_key(move |event| {
        let is_outside = page::focus_is_lost() || page::focused_tag().is_some_and(|it| it == "H1");
        if event.key().starts_with("Arrow") && !event.alt_key() && is_outside {
            focus.focus();
        }
        if ["Arrow", "Home", "End", "Page"]
            .iter()
            .any(|it| event.key().starts_with(it))
        {
            name_cell();
        }
    });
    view! { <Board picture notes focus on_choose on_refuse /> }.into_any()
}

/// The cell that a key names, with the one before it.
fn named(picture: &Picture, before: Option<char>, key: char) -> Option<Cell> {
    if !picture.falls {
        return String::from_iter([before?, key]).parse().ok();
    }
    let mut tops = picture.grid().flatten();
    Some(picture.target(tops.find(|it| it.column_name() == key)?))
}
