mod graph;
mod moves;
mod state;
mod tools;

use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_catalogue::{Finding, Reviewer, names, phrases, reviewer};
use noughts_engine::Value;
use noughts_rules::Cell;

use self::{graph::Graph, moves::Moves, state::ReviewState, tools::Tools};
use super::error::bad_address;
use crate::{
    announcer::Announcer,
    browser::effect,
    components::{
        ActionButton, Board, Icon, Note, Page, Picture, RulesButton, Stepper, TopBar, board_keys,
        focus_board,
    },
    envelope,
    html::html,
    reactive::memo,
    text::{locale, t},
};

pub fn review(query: &str) -> AnyView {
    let address = match ReviewAddress::parse(query) {
        Ok(address) => address,
        Err(error) => return bad_address(&error),
    };
    let has_moves = !address.game.moves().is_empty();
    let ending = has_moves.then(|| reviewer::state(locale(), &address.game));
    let state = ReviewState::new(address);
    envelope::describe(|| state.tell(|reviewer| reviewer.description()));

    let picture = memo(move |_| {
        state.read(|review| Picture::of(review.shown(), review.shown().legal_moves()))
    });
    let notes = memo(move |_| {
        let cells = picture.read().playable;
        state.tell(|reviewer| {
            cells
                .iter()
                .filter_map(|cell| note(reviewer, cell))
                .collect()
        })
    });
    let rules = memo(move |_| state.read(|review| review.game().rules()));
    let title = memo(move |_| {
        let mut parts = vec![
            t!(review.title).to_owned(),
            names::rules(locale(), rules.get()),
        ];
        parts.extend(ending.clone());
        t!(app.title, page = parts.join(" · "))
    });
    effect(move || envelope::set_title(&title.get()));
    let on_choose = Callback::new(move |cell| state.play(cell));
    let status = memo(move |_| state.tell(|reviewer| reviewer.announcement()));
    board_keys(picture, status, Some(notes), on_choose);
    let story = match has_moves {
        true => html! { <div class="card story"><Graph state /> <Moves state /></div> },
        false => {
            html! { <div class="options"><RulesButton rules on_change=Callback::new(move |rules| state.explore(rules)) /></div> }
        }
    };

    html! {
        <Page title=title.get_untracked() class="play paneled review" picture>
            <TopBar heading=t!(review.title).to_owned() subheading=memo(move |_| names::rules(locale(), rules.get())) />
            <Verdict state status has_moves />
            <Board picture notes on_choose />
            <div class="panel">{story} <Tools state /></div>
            <Steps state />
        </Page>
    }
}

fn note(reviewer: Reviewer, cell: Cell) -> Option<Note> {
    let found = reviewer.review.cell(cell);
    let text = reviewer.cell_value(found)?;
    let (value, icon) = match found.value? {
        Value::Win => ("win", "up-triangle"),
        Value::Draw => ("draw", "equal"),
        Value::Loss => ("loss", "down-triangle"),
        Value::Unknown => ("unknown", "question"),
    };
    let tag = (reviewer.review.played() == Some(cell)).then(|| t!(review.played));
    Some(Note {
        cell,
        class: "value",
        icon: Some(icon),
        spoken: [Some(text.as_str()), tag]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(", "),
        brief: found.moves.map(|moves| moves.to_string()),
        text,
        tag,
        value: Some(value),
    })
}

/// Says what decided the game, and leads to it.
#[component]
fn Verdict(state: ReviewState, status: Memo<String>, has_moves: bool) -> AnyView {
    let finding = memo(move |_| state.tell(|reviewer| reviewer.finding()));
    let news = memo(move |_| match state.steps.get() {
        0 if has_moves => {
            let Finding {
                headline, detail, ..
            } = finding.get();
            (
                0,
                phrases::sentences(&[Some(headline), Some(detail).filter(|it| !it.is_empty())]),
            )
        }
        steps => (steps, status.get()),
    });
    expect_context::<Announcer>().follow(news);
    let headline = move || {
        let Finding { headline, ply, .. } = finding.get();
        let Some(ply) = ply else {
            return html! { {headline} };
        };
        html! {
            <button type="button" on:click=move |_| state.go_to(ply)>
                <Icon name="down-triangle" /> <span>{headline}</span> <Icon name="right" />
            </button>
        }
    };
    html! {
        <div class="status">
            <h2 class="headline">{headline}</h2>
            <p>{move || finding.read().detail.clone()}</p>
        </div>
    }
}

#[component]
fn Steps(state: ReviewState) -> AnyView {
    let has_strayed = memo(move |_| state.tell(|reviewer| reviewer.has_strayed()));
    let come_back = Callback::new(move |()| {
        focus_board();
        state.change(|review| review.return_to_game());
    });
    let middle = move || match has_strayed.get() {
        true => {
            html! { <ActionButton class="button primary way-back" icon="undo" label=t!(review.come_back) on_press=come_back /> }
        }
        false => html! {
            <p>
                <b>{move || state.tell(|reviewer| reviewer.move_number())}</b>
                " "
                <small>{move || state.tell(|reviewer| reviewer.turn())}</small>
            </p>
        },
    };
    html! {
        <Stepper
            can_go_back=memo(move |_| state.read(|review| !review.shown().moves().is_empty()))
            can_go_on=memo(move |_| state.read(|review| review.played().is_some()))
            on_step=Callback::new(move |step| state.step(step))
        >
            {middle}
        </Stepper>
    }
}
