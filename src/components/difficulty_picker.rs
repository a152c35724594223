use leptos::prelude::*;
use noughts_board::Rules;
use noughts_presentation::{names, variants};
use noughts_search::Level;
use noughts_words::{message, use_locale};

use super::{
    fields::{Choice, Field},
    icon::Icon,
    sheet::Sheet,
};

const SHORT_LIST: [Level; 3] = [Level::Novice, Level::Smart, Level::Master];

/// Two lists of radio buttons in Home's form, which `public/boot/choices.js` keeps in step.
#[component]
pub fn DifficultyPicker(level: Memo<Level>, rules: Memo<Rules>) -> impl IntoView {
    let (locale, initial) = (use_locale(), level.get_untracked());
    let about = move |level| variants::level_description(locale, rules.get(), level).to_owned();
    let more = Signal::derive(move || match level.get() {
        level if SHORT_LIST.contains(&level) => message!(locale, home.more).to_owned(),
        level => variants::opponent(locale, rules.get(), level).to_owned(),
    });
    // The stylesheet picks Master's name by the chosen tile, so it is true before the client comes.
    // The client adds what it knows of the chosen size.
    let is_beatable = move || rules.with(|&it| !variants::words(it).is_unbeatable(it));
    let label = move |level| match level {
        Level::Master => view! {
            <span class="either" data-beatable=is_beatable>
                <span class="if-unbeatable">{message!(locale, level.unbeatable)}</span>
                <span class="if-beatable">{names::level(locale, level)}</span>
            </span>
        }
        .into_any(),
        _ => variants::opponent(locale, rules.get_untracked(), level).into_any(),
    };
    let short_choice = move |level: Level| {
        view! { <Choice name="vs" value=level.name() checked=level == initial>{label(level)}</Choice> }
    };
    let row = move |(level, rung): (Level, Option<usize>)| {
        let badge = match rung {
            Some(rung) => rung.to_string().into_any(),
            None => view! { <Icon name="sparkle" /> }.into_any(),
        };
        let about = Signal::derive(move || about(level));
        view! {
            <Choice name="level" value=level.name() checked=level == initial>
                <span class="rung" aria-hidden="true">{badge}</span>
                <span class="level-text"><b>{label(level)}</b> " " <small>{about}</small></span>
                <Icon name="check" />
            </Choice>
        }
    };
    let legend = message!(locale, home.difficulty);
    view! {
        <Field class="difficulty if-computer" legend>
            <div class="segments">
                {SHORT_LIST.map(short_choice).collect_view()}
                <button type="button" class="more" data-opens="levels" aria-haspopup="dialog">
                    <span>{more}</span> <Icon name="right" />
                </button>
            </div>
            <Sheet id="levels" title=message!(locale, home.choose_level)>
                <div class="levels" role="radiogroup" aria-label=legend data-closes="">
                    {names::opponents().map(row).collect_view()}
                </div>
            </Sheet>
        </Field>
    }
}
