use leptos::prelude::*;
use noughts_board::Mark;
use noughts_learn::puzzles::{Missed, Pace};
use noughts_play::address::ReviewAddress;
use noughts_presentation::{names, puzzles};
use noughts_words::message;

use super::state::RushStore;
use crate::{
    components::{ActionButton, BoardFocus, LinkButton, ResultModal},
    pages::frame::use_is_unsaved,
};

#[component]
pub fn RushResult(state: RushStore, focus: BoardFocus, start: Callback<Pace>) -> impl IntoView {
    let (locale, on_close, model) = (
        state.locale,
        state.timing.on_close(),
        state.model.read_untracked(),
    );
    let run = model.run.as_ref()?;
    let (title, reason) = puzzles::rush_result(locale, run)?;
    let review = |(Missed { game, puzzle }, number): (&Missed, u8)| {
        let at = puzzle.game().moves().len();
        let address = ReviewAddress {
            at,
            puzzle: Some(at),
            ..ReviewAddress::new(game.clone(), Mark::X)
        };
        let label = match game.rules().offers().sizes {
            true => message!(
                locale,
                rush.review,
                number,
                size = names::board_size(locale, game.rules())
            ),
            false => [message!(locale, review.title), &number.to_string()].join(" "),
        };
        view! { <LinkButton to=address.to_string() icon="search" label /> }
    };
    let (reviews, pace) = (
        run.missed().iter().zip(1..).map(review).collect_view(),
        run.pace(),
    );
    let show_answer = move || {
        focus.focus();
        state.show_next_answer();
    };
    let answer = (!run.missed().is_empty()).then(|| {
        view! { <ActionButton class="button quiet" icon="eye" label=message!(locale, daily.show_answer) on_press=show_answer /> }
    });
    Some(view! {
        <ResultModal title reason is_unsaved=use_is_unsaved() board=focus on_close>
            <ActionButton class="button primary" icon="restart" label=message!(locale, action.play_again) on_press=move || start.run(pace) />
            {reviews} {answer}
            <ActionButton class="button quiet" icon="close" label=message!(locale, action.close) on_press=on_close />
        </ResultModal>
    })
}
