use std::ops::RangeInclusive;

use leptos::prelude::*;
use noughts_address::HomeForm;
use noughts_catalogue::names;
use noughts_rules::{CellSet, Game, Mark, Rules};
use web_sys::HtmlFormElement;

use super::{BoardArt, Choice, Field, Icon, Picture, Select, sheet::Sheet};
use crate::{
    browser::form,
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

/// The presets, and a sheet for any other board.
#[component]
pub fn BoardPicker(rules: Memo<Rules>, is_custom: RwSignal<bool>) -> AnyView {
    let initial = rules.get_untracked();
    let is_initial =
        |&preset: &Rules| preset == initial || preset.extended(preset.k()) == Ok(initial);
    let initial_preset = Rules::PRESETS.into_iter().find(is_initial);
    let starts_custom = initial_preset.is_none();
    let note = memo(move |_| names::line_wins(locale(), rules.get()));
    let custom = move || match is_custom.get() {
        true => names::board_size(locale(), rules.get()),
        false => t!(home.custom).to_owned(),
    };
    let preset = move |preset: Rules| {
        html! {
            <Choice name="board" value=preset.to_string() checked=Some(preset) == initial_preset>
                {names::board_size(locale(), preset)}
            </Choice>
        }
    };
    html! {
        <Field class="boards" legend=t!(home.board) note>
            <div class="segments">
                {each(Rules::PRESETS.map(preset))}
                <label class="choice more" data-opens="custom-board">
                    <input type="radio" name="board" value="custom" checked=starts_custom aria-label=t!(home.custom) />
                    {custom}
                    <Icon name="right" />
                </label>
            </div>
            <Sheet id="custom-board" title=t!(home.custom_board)>
                <CustomBoard rules is_custom initial=starts_custom.then_some(initial) />
            </Sheet>
        </Field>
    }
}

#[component]
fn CustomBoard(rules: Memo<Rules>, is_custom: RwSignal<bool>, initial: Option<Rules>) -> AnyView {
    let initial = initial.or(Rules::classic(7, 6, 4).ok()).unwrap_or_default();
    let initial_marks = initial.mark_limit().filter(|&marks| marks != initial.k());
    let numbers = |range: RangeInclusive<u8>| range.map(|n| (n.to_string(), n.to_string()));
    let within = move |range: fn(Rules) -> RangeInclusive<u8>| {
        Callback::new(move |value: String| {
            let number = value.parse().ok();
            !is_custom.get() || number.is_none_or(|n| range(rules.get()).contains(&n))
        })
    };
    let side = *Rules::SIDES.end();
    let largest = Rules::classic(side, side, *Rules::SIDES.start()).unwrap_or_default();
    let usual_marks = (String::new(), t!(home.usual_marks).to_owned());
    let marks = [usual_marks]
        .into_iter()
        .chain(numbers(largest.mark_limit_range()));
    let preview = move || {
        let picture = Picture::of(&Game::new(rules.get(), Mark::X), CellSet::EMPTY);
        html! { <BoardArt picture class="preview" /> }
    };
    html! {
        {preview}
        <div class="custom-fields">
            <Select name="columns" label=t!(home.columns) options=numbers(Rules::SIDES).collect() selected=initial.columns().to_string() />
            <Select name="rows" label=t!(home.rows) options=numbers(Rules::SIDES).collect() selected=initial.rows().to_string() />
            <Select
                name="k"
                label=t!(home.k)
                options=numbers(Rules::k_range(side, side)).collect()
                selected=initial.k().to_string()
                allows=within(|rules| Rules::k_range(rules.columns(), rules.rows()))
            />
            <Select
                name="marks"
                label=t!(home.marks)
                options=marks.collect()
                selected=initial_marks.map(|marks| marks.to_string()).unwrap_or_default()
                allows=within(Rules::mark_limit_range)
            />
        </div>
        <button type="button" class="button primary" data-closes="">{t!(action.done)}</button>
    }
}

#[component]
pub fn ModeSelect(rules: Rules) -> AnyView {
    let modes = [
        ("classic", t!(rules.classic)),
        ("extended", t!(rules.extended)),
    ];
    let selected = modes[usize::from(rules.is_extended())].0;
    let options = modes.map(|(value, words)| (value.to_owned(), words.to_owned()));
    html! { <Select name="mode" label=t!(home.rules) options=options.into() selected /> }
}

/// Reads a form that has a [`BoardPicker`], after bringing its Custom fields within each other's range.
pub fn read_board_fields(element: &HtmlFormElement) -> Option<HomeForm> {
    let read = || HomeForm::parse(&form::query(element)).ok();
    for (field, value) in read()?.corrections() {
        form::set_field(element, field, &value.to_string());
    }
    read()
}
