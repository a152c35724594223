use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_engine::Level;

use super::{Choice, Field, Icon, sheet::Sheet};
use crate::{
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

const SHORT_LIST: [Level; 3] = [Level::Novice, Level::Smart, Level::Master];

/// Two lists of radio buttons in Home's form, which `public/boot/choices.js` keeps in step.
#[component]
pub fn DifficultyPicker(level: Memo<Level>) -> AnyView {
    let initial = level.get_untracked();
    let note = memo(move |_| names::level_description(locale(), level.get()).to_owned());
    let more = move || match level.get() {
        level if SHORT_LIST.contains(&level) => t!(home.more),
        level => names::level(locale(), level),
    };
    let short_choice = move |level: Level| {
        html! {
            <Choice name="vs" value=level.name() checked=level == initial>
                {names::opponent(locale(), level)}
            </Choice>
        }
    };
    let row = move |(level, rung)| html! { <LevelRow level rung checked=level == initial /> };

    html! {
        <Field class="difficulty" legend=t!(home.difficulty) note>
            <div class="segments">
                {each(SHORT_LIST.map(short_choice))}
                <button type="button" class="more" data-opens="levels" aria-haspopup="dialog">
                    <span>{more}</span>
                    <Icon name="right" />
                </button>
            </div>
            <Sheet id="levels" title=t!(home.choose_level)>
                <div class="levels" role="radiogroup" aria-label=t!(home.difficulty) data-closes="">
                    {each(names::opponents().map(row))}
                </div>
            </Sheet>
        </Field>
    }
}

#[component]
fn LevelRow(level: Level, rung: Option<usize>, checked: bool) -> AnyView {
    let badge = match rung {
        Some(rung) => rung.to_string().into_any(),
        None => html! { <Icon name="sparkle" /> },
    };
    let nickname = names::level_nickname(locale(), level);
    html! {
        <Choice name="level" value=level.name() checked>
            <span class="rung" aria-hidden="true">{badge}</span>
            <span class="level-text">
                <b>{names::level(locale(), level)}</b>
                " "
                {nickname.map(|nickname| html! { <span class="tag">{nickname}</span> })}
                " "
                <small>{names::level_description(locale(), level)}</small>
            </span>
            <Icon name="check" />
        </Choice>
    }
}
