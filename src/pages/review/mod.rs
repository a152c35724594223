mod graph;
mod moves;
mod state;
mod tools;

use leptos::{either::Either, prelude::*};
use noughts_board::Cell;
use noughts_play::{Picture, address::ReviewAddress};
use noughts_presentation::{Finding, Reviewer, lessons, names, phrases, reviewer};
use noughts_search::Value;
use noughts_words::{list, message};

use self::{graph::Graph, moves::Moves, state::ReviewStore, tools::Tools};
use super::frame::{LiveBoard, Page, on_step_keys, with_address};
use crate::components::{
    ActionButton, BoardFocus, Icon, Key, LinkButton, Note, PlaceButton, RulesButton, Stepper,
};

#[component]
pub fn ReviewPage() -> impl IntoView {
    with_address(ReviewAddress::parse, |address| view! { <Review address /> })
}

#[component]
fn Review(address: ReviewAddress) -> impl IntoView {
    let has_game = !address.game.moves().is_empty();
    let (state, focus) = (ReviewStore::open(address), BoardFocus::new());
    let (locale, heading) = (state.locale, message!(state.locale, review.title));
    let picture = state.tell(|it| Picture::of(it.review.shown(), it.review.shown().legal_moves()));
    let notes = state.tell(|it| {
        let cells = it.review.shown().legal_moves();
        cells
            .iter()
            .filter_map(|cell| note(it, cell))
            .collect::<Vec<_>>()
    });
    let rules = state.tell(|it| it.review.game().rules());
    let subheading = Memo::new(move |_| names::rules(locale, rules.get()));
    let title = state.tell(move |it| {
        let mut parts = vec![heading.to_owned(), subheading.get()];
        parts.extend(has_game.then(|| reviewer::state(locale, it.review.game())));
        message!(locale, app.title, page = parts.join(" · "))
    });
    let description = Some(state.tell(|it| it.description()).get_untracked());
    let (status, finding) = (
        state.tell(|it| it.announcement()),
        state.tell(|it| it.finding()),
    );
    let news = state.derive(move |model| match (model.steps, finding.get()) {
        (
            0,
            Finding {
                headline, detail, ..
            },
        ) if has_game => (
            0,
            phrases::sentences(&[Some(headline), Some(detail).filter(|it| !it.is_empty())]),
        ),
        (steps, _) => (steps, status.get()),
    });
    let headline = move || match finding.get() {
        Finding {
            headline,
            ply: Some(ply),
            ..
        } => Either::Left(view! {
            <button type="button" on:click=move |_| state.go_to(ply)>
                <Icon name="down-triangle" /> <span>{headline}</span> <Icon name="right" />
            </button>
        }),
        Finding { headline, .. } => Either::Right(headline),
    };
    let lesson = state.derive(move |model| model.lesson(finding.read().ply));
    let lesson_link = move || {
        let lesson = lesson.get()?;
        let to = state.services.bookmarks.follow_way_to_lesson(lesson);
        Some(
            view! { <LinkButton class="button lesson-link" to icon="book" label=lessons::invitation(locale, lesson) /> },
        )
    };
    let explorer = move || {
        view! { <div class="options"><RulesButton rules on_change=Callback::new(move |it| state.explore(it)) /></div> }
    };
    let keys = [&Key::PLAYING[..], &[Key::Steps]].concat();
    view! {
        <Page title description class="play paneled review" heading subheading picture news keys>
            <div class="status">
                <div><h2 class="headline">{headline}</h2> <p>{move || finding.read().detail.clone()}</p></div>
                {lesson_link}
            </div>
            <LiveBoard picture status notes focus on_choose=Callback::new(move |cell| state.play(cell)) />
            <div class="panel">
                <small class="legend" hidden=move || !rules.get().offers().estimates>{message!(locale, review.legend)}</small>
                <Show when=move || has_game fallback=explorer>
                    <div class="card story"><Graph state /> <Moves state /></div>
                </Show>
                <Tools state />
            </div>
            <Steps state focus />
        </Page>
    }
}

fn note(reviewer: Reviewer, cell: Cell) -> Option<Note> {
    let found = reviewer.review.cell(cell);
    let (value, icon) = (found.value.map(|value| match value {
        Value::Win => ("win", "up-triangle"),
        Value::Draw => ("draw", "equal"),
        Value::Loss => ("loss", "down-triangle"),
        Value::Unknown => ("unknown", "question"),
    }))
    .unzip();
    let mut note = match reviewer.review.cell_estimate(cell) {
        Some(percent) => {
            let share = reviewer.share(percent);
            let spoken = message!(reviewer.locale, review.estimate, share = &share);
            Note::new(cell, "estimate", share, spoken)
        }
        None => {
            let (text, brief) = (
                reviewer.cell_value(found)?,
                found.moves.map(|moves| moves.to_string()),
            );
            Note {
                icon,
                brief,
                ..Note::new(cell, "value", text.clone(), text)
            }
        }
    };
    note.value = value;
    if reviewer.review.played() == Some(cell) {
        let tag = message!(reviewer.locale, review.played);
        note.spoken = list(reviewer.locale, [&note.spoken, tag]);
        note.tag = Some(tag);
    } else if reviewer.review.game().rules().is_on_paper() && note.class == "value" {
        // Nearly every cell is unproven, or loses to the same threat.
        note.is_faint = matches!(found.value, Some(Value::Unknown | Value::Loss));
        (found.value == Some(Value::Unknown)).then(|| note.spoken.clear());
    }
    Some(note)
}

#[component]
fn Steps(state: ReviewStore, focus: BoardFocus) -> impl IntoView {
    let can_go_back = state.tell(|it| !it.review.shown().moves().is_empty());
    let can_go_on = state.derive(|it| it.review.played().is_some() || !it.line_ahead().is_empty());
    let on_step = Callback::new(move |step| state.step(step));
    on_step_keys(can_go_back, can_go_on, on_step);
    let has_strayed = state.tell(|it| it.has_strayed());
    let come_back = move || {
        focus.focus();
        state.browse(|review, _| review.return_to_game());
    };
    let (number, turn) = (
        state.tell(|it| it.move_number()),
        state.tell(|it| it.turn()),
    );
    let label = message!(state.locale, review.come_back);
    view! {
        <Stepper can_go_back can_go_on on_step>
            <Show when=move || focus.aimed().is_none() fallback=move || view! { <PlaceButton focus /> }>
                <Show when=move || has_strayed.get() fallback=move || view! { <p><b>{number}</b> " " <small>{turn}</small></p> }>
                    <ActionButton class="button primary way-back" icon="undo" label on_press=come_back />
                </Show>
            </Show>
        </Stepper>
    }
}
