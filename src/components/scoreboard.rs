use leptos::prelude::*;
use noughts_game::Score;
use noughts_rules::Mark;

use super::{Icon, icon::MarkIcon};
use crate::{
    html::{each, html},
    text::t,
};

#[derive(Clone, PartialEq)]
pub struct Sides {
    pub you: Mark,
    pub your_name: String,
    pub their_name: String,
}

#[component]
pub fn Scoreboard(sides: Sides, score: Memo<Score>, turn: Memo<Option<Mark>>) -> AnyView {
    let entry =
        move |key: &'static str, name: String, mark: Option<Mark>, count: fn(Score) -> u32| {
            let icon = match mark {
                Some(mark) => html! { <MarkIcon mark /> },
                None => html! { <Icon name="equal" /> },
            };
            let class = move || {
                let to_move = turn.get().filter(|&turn| Some(turn) == mark);
                to_move.map(|mark| ["to-move ", mark.name()].concat())
            };
            html! {
                <li class=class>
                    {icon}
                    <span>{name}</span>
                    " "
                    <b data-score=key>{move || count(score.get()).to_string()}</b>
                </li>
            }
        };
    html! {
        <ul class="card scoreboard" aria-label=t!(play.score)>
            {entry("you", sides.your_name, Some(sides.you), |score| score.you)}
            {entry("draws", t!(play.draws).to_owned(), None, |score| score.draws)}
            {entry("them", sides.their_name, Some(sides.you.other()), |score| score.them)}
        </ul>
    }
}

/// Stands in for the scoreboard where a result leaves no room for that.
#[component]
pub fn Tally(sides: Sides, score: Memo<Score>) -> AnyView {
    let entries = move || {
        let Score { you, draws, them } = score.get();
        let entry = |(name, count): (&str, u32)| html! { <span><span>{name}</span> " " <b>{count.to_string()}</b></span> };
        each(
            [
                (&*sides.your_name, you),
                (t!(play.draws), draws),
                (&*sides.their_name, them),
            ]
            .map(entry),
        )
    };
    html! { <p class="tally">{entries}</p> }
}
