use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_coach::Note;
use noughts_rules::Cell;

use super::state::ReviewState;
use crate::{
    browser::{effect, page},
    components::{Icon, MarkIcon},
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

const CURRENT: &str = ".story [tabindex='0']";

/// The game's moves, each with its note. It is one tab stop; the stepper reaches the rest.
#[component]
pub fn Moves(state: ReviewState) -> AnyView {
    let game = untrack(|| state.read(|review| review.game().clone()));
    let shown = memo(move |_| state.read(|review| review.ply()));
    // A note that arrives widens its move, and pushes the later ones along.
    let noted = memo(move |_| {
        state.read(|review| (0..review.ply()).filter_map(|ply| review.note(ply)).count())
    });
    effect(move || {
        _ = (shown.get(), noted.get());
        request_animation_frame(|| {
            if page::find::<web_sys::Element>(".story :focus").is_some() {
                page::focus(CURRENT);
            }
            page::reveal(CURRENT);
        });
    });
    let entry = |(ply, &cell): (usize, &Cell)| {
        let mark = game.mover(ply);
        let note = memo(move |_| {
            state.tell(|reviewer| {
                let is_fault = !matches!(reviewer.review.note(ply)?, Note::Wins | Note::Fork);
                Some((is_fault, reviewer.note(ply)?))
            })
        });
        let words = move || {
            let (is_fault, words) = note.get()?;
            Some(
                html! { {is_fault.then(|| html! { <Icon name="down-triangle" /> })} " " <small>{words}</small> },
            )
        };
        html! {
            <li>
                <button
                    type="button"
                    class=move || [mark.name(), if matches!(note.get(), Some((true, _))) { " fault" } else { "" }].concat()
                    tabindex=move || if shown.get().max(1) == ply + 1 { "0" } else { "-1" }
                    aria-current=move || (shown.get() == ply + 1).then_some("step")
                    on:click=move |_| state.go_to(ply + 1)
                >
                    <small>{(ply + 1).to_string()}</small>
                    <MarkIcon mark />
                    <span class="for-readers">{names::mark(locale(), mark)}</span>
                    " "
                    {cell.to_string()}
                    {words}
                </button>
            </li>
        }
    };
    html! { <ul aria-label=t!(play.moves)>{each(game.moves().iter().enumerate().map(entry))}</ul> }
}
