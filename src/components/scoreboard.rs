use leptos::prelude::*;
use noughts_game::Score;
use noughts_rules::Mark;

use super::{Icon, attribute, icon::MarkIcon};
use crate::text::t;

#[derive(Clone, PartialEq)]
pub struct Sides {
    pub you: Mark,
    pub your_name: String,
    pub their_name: String,
}

#[component]
pub fn Scoreboard(sides: Sides, score: Memo<Score>, turn: Memo<Option<Mark>>) -> impl IntoView {
    let entry =
        move |key: &'static str, name: String, mark: Option<Mark>, count: fn(Score) -> u32| {
            let icon = match mark {
                Some(mark) => view! { <MarkIcon mark /> }.into_any(),
                None => view! { <Icon name="equal" /> }.into_any(),
            };
            let class = move || {
                let to_move = turn.get().filter(|&turn| Some(turn) == mark);
                to_move.map(|mark| ["to-move ", mark.name()].concat())
            };
            view! {
                <li class=attribute(class)>
                    {icon}
                    <span>{name}</span>
                    " "
                    <b data-score=key>{move || count(score.get()).to_string()}</b>
                </li>
            }
        };
    view! {
        <ul class="card scoreboard" aria-label=t!(play.score)>
            {entry("you", sides.your_name, Some(sides.you), |score| score.you)}
            {entry("draws", t!(play.draws).to_owned(), None, |score| score.draws)}
            {entry("them", sides.their_name, Some(sides.you.other()), |score| score.them)}
        </ul>
    }
    .into_any()
}
