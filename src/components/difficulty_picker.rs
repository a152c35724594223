use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::{names, use_locale, variants};
use noughts_engine::Level;
use noughts_rules::Rules;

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
    let note = Signal::derive(move || {
        variants::words(rules.get().variant())
            .level_description(locale, level.get())
            .to_owned()
    });
    let more = Signal::derive(move || match level.get() {
        level if SHORT_LIST.contains(&level) => td_string!(locale, home.more).to_owned(),
        level => names::level(locale, level).to_owned(),
    });
    let short_choice = move |level: Level| {
        let name = Signal::derive(move || {
            variants::opponent(locale, rules.get().variant(), level).to_owned()
        });
        view! { <Choice name="vs" value=level.name() checked=level == initial>{name}</Choice> }
    };
    let row = move |(level, rung)| view! { <LevelRow level rules rung checked=level == initial /> };
    let legend = td_string!(locale, home.difficulty);
    view! {
        <Field class="difficulty" legend note>
            <div class="segments">
                {SHORT_LIST.map(short_choice).collect_view()}
                <button type="button" class="more" data-opens="levels" aria-haspopup="dialog">
                    <span>{more}</span> <Icon name="right" />
                </button>
            </div>
            <Sheet id="levels" title=td_string!(locale, home.choose_level)>
                <div class="levels" role="radiogroup" aria-label=legend data-closes="">
                    {names::opponents().map(row).collect_view()}
                </div>
            </Sheet>
        </Field>
    }
}

#[component]
fn LevelRow(level: Level, rules: Memo<Rules>, rung: Option<usize>, checked: bool) -> impl IntoView {
    let locale = use_locale();
    let badge = match rung {
        Some(rung) => rung.to_string().into_any(),
        None => view! { <Icon name="sparkle" /> }.into_any(),
    };
    let words = move || variants::words(rules.get().variant());
    let nickname = Signal::derive(move || {
        words()
            .level_nickname(locale, level)
            .unwrap_or_default()
            .to_owned()
    });
    let about = Signal::derive(move || words().level_description(locale, level).to_owned());
    view! {
        <Choice name="level" value=level.name() checked>
            <span class="rung" aria-hidden="true">{badge}</span>
            <span class="level-text">
                <b>{names::level(locale, level)}</b> " "
                <span class="tag" hidden=move || nickname.read().is_empty()>{nickname}</span> " "
                <small>{about}</small>
            </span>
            <Icon name="check" />
        </Choice>
    }
}
