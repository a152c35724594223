use std::ops::RangeInclusive;

use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::{CellSet, Game, Mark, Rules};

use super::{BoardArt, Choice, Field, Icon, Picture, Select, sheet::Sheet};
use crate::{
    html::{each, html},
    text::{locale, t},
};

/// The presets, and a sheet for any other board.
#[component]
pub fn BoardPicker(rules: Memo<Rules>, is_custom: RwSignal<bool>) -> AnyView {
    let note = Memo::new(move |_| names::line_wins(locale(), rules.get()));
    let custom = move || match is_custom.get() {
        true => names::board_size(locale(), rules.get()),
        false => t!(home.custom).to_owned(),
    };
    let preset = |preset: Rules| {
        html! {
            <Choice name="board" value=preset.to_string() checked=preset == Rules::default()>
                {names::board_size(locale(), preset)}
            </Choice>
        }
    };
    html! {
        <Field class="boards" legend=t!(home.board) note>
            <div class="segments">
                {each(Rules::PRESETS.map(preset))}
                <label class="choice more" data-opens="custom-board">
                    <input type="radio" name="board" value="custom" aria-label=t!(home.custom) />
                    {custom}
                    <Icon name="right" />
                </label>
            </div>
            <Sheet id="custom-board" title=t!(home.custom_board)>
                <CustomBoard rules is_custom />
            </Sheet>
        </Field>
    }
}

#[component]
fn CustomBoard(rules: Memo<Rules>, is_custom: RwSignal<bool>) -> AnyView {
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
            <Select name="columns" label=t!(home.columns) options=numbers(Rules::SIDES).collect() selected="7" />
            <Select name="rows" label=t!(home.rows) options=numbers(Rules::SIDES).collect() selected="6" />
            <Select
                name="k"
                label=t!(home.k)
                options=numbers(Rules::k_range(side, side)).collect()
                selected="4"
                allows=within(|rules| Rules::k_range(rules.columns(), rules.rows()))
            />
            <Select name="marks" label=t!(home.marks) options=marks.collect() allows=within(Rules::mark_limit_range) />
        </div>
        <button type="button" class="button primary" data-closes="">{t!(action.done)}</button>
    }
}
