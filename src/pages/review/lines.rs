use leptos::prelude::*;
use noughts_board::{Cell, Mark};
use noughts_learn::coach::{Mode, Review, Worth};
use noughts_play::address::cell_names;
use noughts_presentation::Reviewer;
use noughts_words::{list, message};

use super::{cells::shape, state::ReviewStore};
use crate::components::Icon;

/// The most moves that a row has room for after its first.
const REPLIES: usize = 8;

#[derive(Clone, PartialEq)]
struct Row {
    moves: Vec<Cell>,
    mover: Mark,
    worth: Worth,
    words: String,
    assurance: String,
    label: String,
}

/// The best lines. A row that has none yet keeps its height.
#[component]
pub fn Lines(state: ReviewStore) -> impl IntoView {
    let heading = state.tell(|it| match it.review().shown().outcome() {
        None => message!(it.locale, review.best_for, mark = it.mover()),
        Some(_) => it.turn(),
    });
    let legend = state.tell(|it| {
        let has_estimate = it
            .review()
            .lines()
            .iter()
            .any(|line| !line.worth.is_proven());
        has_estimate.then(|| message!(it.locale, review.legend, mark = it.mover()))
    });
    let choices = state.tell(|it| it.review().shown().legal_moves().len().min(Review::LINES));
    let item = move |rank: usize| {
        let row = state.tell(move |it| row(it, rank));
        let play = move |_| {
            let first = row.read_untracked().as_ref().map(|row| row.moves[0]);
            first.inspect(|&cell| state.change(|tour| tour.show_line(cell)));
        };
        let working = message!(state.locale, review.working);
        view! {
            <li hidden=move || choices.get() <= rank>
                <button
                    type="button"
                    data-line=move || row.read().as_ref().map(|row| cell_names(&row.moves))
                    aria-label=move || row.read().as_ref().map_or(working.to_owned(), |row| row.label.clone())
                    on:click=play
                >
                    {move || row.get().map(content)}
                </button>
            </li>
        }
    };
    view! {
        <section class=move || if choices.get() == 0 { "lines over" } else { "lines" }>
            <div><h2>{heading}</h2> <small>{legend}</small></div>
            <ul>{(0..Review::LINES).map(item).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn row(reviewer: Reviewer, rank: usize) -> Option<Row> {
    let review = reviewer.review();
    let line = review
        .lines()
        .get(rank)
        .filter(|_| *reviewer.tour.mode() == Mode::Browsing)?;
    let assurance = reviewer.assurance(line);
    let mut parts: Vec<_> = line
        .moves
        .iter()
        .take(1 + REPLIES)
        .map(Cell::to_string)
        .collect();
    parts.insert(1, reviewer.spoken_worth(line.worth));
    parts.insert(2, assurance.clone());
    Some(Row {
        moves: line.moves.clone(),
        mover: review.shown().position().turn(),
        worth: line.worth,
        words: reviewer.worth(line.worth),
        label: list(reviewer.locale, parts),
        assurance,
    })
}

fn content(row: Row) -> impl IntoView {
    let sides = [row.mover.other(), row.mover].into_iter().cycle();
    let replies = row.moves[1..].iter().take(REPLIES).zip(sides);
    view! {
        <span class=format!("pill {}", row.worth.value.name())>
            {shape(row.worth).map(|name| view! { <Icon name /> })} {row.words}
        </span>
        <b>{row.moves[0].to_string()}</b>
        <span class="replies">
            {replies.map(|(cell, side)| view! { <span class=format!("move {side}")>{cell.to_string()}</span> }).collect_view()}
        </span>
        <small>{row.assurance}</small>
    }
}
