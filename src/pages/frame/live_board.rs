use leptos::prelude::*;
use noughts_board::Cell;
use noughts_play::Picture;
use noughts_presentation::{board, phrases};
use noughts_words::{message, use_locale};

use super::shortcuts::{on_cell_name, on_shortcut};
use crate::{
    browser::{events, page},
    components::{Board, BoardFocus, Note},
    services::use_services,
};

/// A board that can be played and heard without moving about it: a cell's name plays it,
/// as a column's letter does where marks fall. J goes to the boards in play, and R reads it out,
/// followed by `status` and the notes.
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
    on_shortcut(move |key| {
        let picture = picture.get_untracked();
        if key == 'r' {
            let mut parts = vec![
                Some(board::read(locale, &picture)),
                Some(status.get_untracked()),
            ];
            let notes = notes.get_untracked().into_iter().filter(|it| !it.is_faint);
            parts.extend(notes.map(|note| Some(format!("{}, {}", note.cell, note.spoken))));
            announcer.notify(phrases::sentences(&parts));
        } else if key == 'j' && !picture.paper {
            focus.focus_next(picture.legal);
            name_cell();
        }
    });
    on_cell_name(move |name, is_whole| {
        let Ok(cell) = name.parse() else {
            return announcer.notify(message!(locale, board.no_cell, cell = name));
        };
        focus.focus_cell(cell);
        let is_playable = picture.read_untracked().playable.contains(cell);
        match (is_whole, is_playable) {
            (false, _) => {}
            (true, true) => on_choose.run(cell),
            (true, false) => on_refuse.run(cell),
        }
    });
    Effect::new(move |_| {
        let words = [
            focus.aimed()?.to_string(),
            message!(locale, paper.confirm).to_owned(),
        ];
        announcer.say(phrases::sentences(&words.map(Some)));
        Some(())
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
