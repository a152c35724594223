use std::ops::RangeInclusive;

use leptos::{html::Form, prelude::*};
use noughts_board::{CellSet, Game, Mark, Rules};
use noughts_games::{DEFAULT_RULES, sizes};
use noughts_play::{Picture, address::HomeForm};
use noughts_presentation::names;
use noughts_words::{message, use_locale};

use super::{
    board_art::BoardArt,
    fields::{Choice, Field, Select, options},
    icon::Icon,
    sheet::Sheet,
};
use crate::browser::form;

/// A form with a [`SizePicker`]. Its fields hold the choices, so it works before the client does.
#[derive(Clone, Copy, Default)]
pub struct BoardForm {
    pub element: NodeRef<Form>,
    is_custom: RwSignal<bool>,
    /// What the Custom fields say, whether or not they are chosen.
    custom: RwSignal<Option<Rules>>,
}

impl BoardForm {
    /// First brings the Custom fields within each other's range.
    pub fn read(self) -> Option<HomeForm> {
        let element = self.element.get_untracked()?;
        let read = || HomeForm::parse(&form::query(&element)).ok();
        for (field, value) in read()?.corrections() {
            form::set_field(&element, field, &value.to_string());
        }
        let fields = read()?;
        let custom = HomeForm::parse(&(form::query(&element) + "&board=custom"));
        let custom = custom.and_then(|it| it.rules()).ok();
        self.custom.set(custom.filter(|it| it.offers().sizes));
        self.is_custom.set(fields.is_custom());
        Some(fields)
    }
}

/// The sizes, or the rules of a game that has only one board.
#[component]
pub fn BoardPicker(#[prop(into)] rules: Signal<Rules>, form: BoardForm) -> impl IntoView {
    let locale = use_locale();
    let has_sizes = move || rules.get().offers().sizes;
    let note = Signal::derive(move || match has_sizes() {
        true => names::line_wins(locale, rules.get()),
        false => String::new(),
    });
    view! {
        <Field class="boards" legend=message!(locale, home.board) note>
            <div hidden=move || !has_sizes()><SizePicker rules form /></div>
            <p class="fixed-board" hidden=has_sizes>{move || names::rules_about(locale, rules.get())}</p>
        </Field>
    }
}

/// The presets, and a sheet for any other board.
#[component]
pub fn SizePicker(#[prop(into)] rules: Signal<Rules>, form: BoardForm) -> impl IntoView {
    let (locale, is_custom) = (use_locale(), form.is_custom);
    let initial = Some(rules.get_untracked())
        .filter(|it| it.offers().sizes)
        .unwrap_or(DEFAULT_RULES);
    let has_usual_marks = initial
        .mark_limit()
        .is_none_or(|marks| marks == initial.k());
    let initial_preset = sizes::preset_of(initial).filter(|_| has_usual_marks);
    let starts_custom = initial_preset.is_none();
    let custom = Signal::derive(
        move || match form.custom.get().filter(|_| is_custom.get()) {
            Some(rules) => names::board_size(locale, rules),
            None => message!(locale, home.custom).to_owned(),
        },
    );
    let preset = move |preset: Rules| {
        view! {
            <Choice name="board" value=preset.to_string() checked=Some(preset) == initial_preset>
                {names::board_size(locale, preset)}
            </Choice>
        }
    };
    view! {
        <div class="segments">
            {sizes::PRESETS.map(preset).collect_view()}
            <label class="choice more" data-opens="custom-board">
                <input
                    type="radio"
                    name="board"
                    value="custom"
                    checked=starts_custom
                    aria-label=message!(locale, home.custom)
                />
                {custom}
                <Icon name="right" />
            </label>
        </div>
        <Sheet id="custom-board" title=message!(locale, home.custom_board)>
            <CustomBoard form initial=starts_custom.then_some(initial) />
        </Sheet>
    }
    .into_any()
}

#[component]
fn CustomBoard(form: BoardForm, initial: Option<Rules>) -> impl IntoView {
    let locale = use_locale();
    // Not 7×6 with four in a row, where people expect marks to fall.
    let initial = initial
        .or(sizes::board(7, 7, 5).ok())
        .unwrap_or(DEFAULT_RULES);
    let rules = Memo::new(move |_| form.custom.get().unwrap_or(initial));
    let initial_marks = initial.mark_limit().filter(|&marks| marks != initial.k());
    let numbers = |range: RangeInclusive<u8>| options(range.map(|n| (n, n)));
    let within = move |range: fn(Rules) -> RangeInclusive<u8>| {
        Callback::new(move |value: String| {
            let number = value.parse().ok();
            number.is_none_or(|n| range(rules.get()).contains(&n))
        })
    };
    let side = *sizes::SIDES.end();
    let largest = sizes::board(side, side, *sizes::SIDES.start()).unwrap_or(DEFAULT_RULES);
    let usual_marks = options([("", message!(locale, home.usual_marks))]);
    let preview = move || {
        let picture = Picture::of(&Game::new(rules.get(), Mark::X), CellSet::EMPTY);
        view! { <BoardArt picture class="preview" /> }
    };
    let sides = move |name, label, count: u8| {
        view! { <Select name label options=numbers(sizes::SIDES) value=count.to_string() /> }
    };
    view! {
        {preview}
        <div class="custom-fields">
            {sides("columns", message!(locale, home.columns), initial.columns())}
            {sides("rows", message!(locale, home.rows), initial.rows())}
            <Select
                name="k"
                label=message!(locale, home.k)
                options=numbers(sizes::k_range(side, side))
                value=initial.k().to_string()
                allows=within(|rules| sizes::k_range(rules.columns(), rules.rows()))
            />
            <Select
                name="marks"
                label=message!(locale, home.marks)
                options=[usual_marks, numbers(sizes::mark_limit_range(largest))].concat()
                value=initial_marks.map(|marks| marks.to_string()).unwrap_or_default()
                allows=within(sizes::mark_limit_range)
            />
        </div>
        <button type="button" class="button primary" data-closes="done">{message!(locale, action.done)}</button>
    }
}
