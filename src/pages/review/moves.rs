use leptos::{ev::MouseEvent, prelude::*};
use noughts_board::{Cell, Mark};
use noughts_learn::coach::{Mode, Note};
use noughts_presentation::{Reviewer, names, phrases};
use noughts_words::{list, message};

use super::state::ReviewStore;
use crate::browser::{events, page, slices, tasks::Tasks};

/// A long list is drawn so many moves at a time, so that no one task is long.
const BATCH: usize = 24;

#[derive(Clone, Copy, PartialEq)]
struct Entry {
    number: usize,
    mark: Mark,
    cell: Cell,
    class: &'static str,
    note: Option<&'static str>,
    is_current: bool,
    is_tab_stop: bool,
}

/// The game's moves, or those of the line that Why? plays. It is one tab stop; the steps reach the rest.
pub fn moves(state: ReviewStore) -> AnyView {
    let (locale, drawn) = (state.locale, RwSignal::new(BATCH));
    let entries = state.tell(entries);
    let is_behind = Memo::new(move |_| drawn.get() < entries.read().len());
    Tasks::follow(move || {
        let is_behind = is_behind.get();
        async move {
            if is_behind {
                loop {
                    slices::painted().await;
                    *drawn.write() += BATCH;
                }
            }
        }
    });
    let entry = move |entry: Entry| {
        let Entry {
            number,
            mark,
            cell,
            class,
            ..
        } = entry;
        let (place, name) = (
            phrases::move_number(locale, number, None),
            format!("{} {cell}", names::mark(locale, mark)),
        );
        view! {
            <li>
                <button
                    type="button"
                    value=number
                    class=class
                    title=entry.note
                    tabindex=if entry.is_tab_stop { "0" } else { "-1" }
                    aria-label=list(locale, [&*place, &name].into_iter().chain(entry.note))
                    aria-current=entry.is_current.then_some("step")
                >
                    <small>{number}</small> <span class=format!("move {mark}")>{cell.to_string()}</span>
                </button>
            </li>
        }
    };
    // A memo for each batch, so that a step redraws only the entries near it.
    let batch = move |index: usize| {
        let own = Memo::new(move |_| {
            entries
                .read()
                .chunks(BATCH)
                .nth(index)
                .unwrap_or_default()
                .to_vec()
        });
        move || own.get().into_iter().map(entry).collect_view()
    };
    let go = move |event: MouseEvent| {
        let number = events::closest(&event, "button")?.get_attribute("value")?;
        number.parse().ok().map(|number| state.go_to(number))
    };
    let current = Memo::new(move |_| {
        entries
            .read()
            .iter()
            .position(|it| it.is_tab_stop)
            .unwrap_or(0)
    });
    Effect::new(move |_| {
        _ = (current.get(), is_behind.get());
        request_animation_frame(keep_up);
    });
    view! {
        <ul class="moves" aria-label=message!(locale, play.moves)  on:click=move |event| _ = go(event)>
            <For each=move || 0..drawn.get() / BATCH key=|index| *index children=batch />
        </ul>
    }
    .into_any()
}

/// Brings the current move into view.
pub fn keep_up() {
    page::keep_up(".moves", "[tabindex='0']");
}

fn entries(reviewer: Reviewer) -> Vec<Entry> {
    let review = reviewer.review();
    let (cells, first, current, is_game) = match reviewer.tour.mode() {
        Mode::Why(why) => (
            &why.line.moves[..],
            review.shown().moves().len(),
            why.shown,
            false,
        ),
        _ if review.plies() == 0 => (reviewer.tour.listed(), 0, review.tried().len(), false),
        _ => (reviewer.tour.listed(), 0, review.ply(), true),
    };
    let entry = |(ply, &cell): (usize, &Cell)| Entry {
        number: ply + 1,
        mark: review.game().mover(first + ply),
        cell,
        class: match review.note(ply).filter(|it| is_game && it.is_fault()) {
            Some(Note::LikelySlip | Note::MissedQuickWin) => "fault likely",
            Some(_) => "fault",
            None if !is_game && ply < current => "past",
            None => "",
        },
        note: reviewer.note(ply).filter(|_| is_game),
        is_current: ply + 1 == current,
        is_tab_stop: ply + 1 == current.max(1),
    };
    cells.iter().enumerate().map(entry).collect()
}
