//! The fields that go with a board picker.

use leptos::prelude::*;
use noughts_board::Rules;
use noughts_games::Variant;

use noughts_presentation::{names, variants};
use noughts_words::{message, use_locale};

use super::{
    board_picker::{BoardForm, BoardPicker},
    fields::{Select, options},
    icon::Icon,
    sheet::Sheet,
};

/// Names the rules, and opens a sheet for choosing others.
#[component]
pub fn RulesButton(rules: Memo<Rules>, on_change: Callback<Rules>) -> impl IntoView {
    let locale = use_locale();
    view! {
        <button type="button" class="rules-button" data-opens="rules" aria-haspopup="dialog">
            <small>{message!(locale, home.board)}</small> " "
            <span>{move || names::rules(locale, rules.get())}</span>
            <Icon name="down" />
        </button>
        <Sheet id="rules" title=message!(locale, home.board)><RulesForm rules on_change /></Sheet>
    }
}

/// The contents of a sheet for choosing rules.
#[component]
pub fn RulesForm(rules: Memo<Rules>, on_change: Callback<Rules>) -> impl IntoView {
    let (locale, form) = (use_locale(), BoardForm::default());
    let follow_fields = move || {
        let chosen = form.read()?.rules().ok()?;
        (chosen != rules.get_untracked()).then(|| on_change.run(chosen))
    };
    // The fields may have been changed before the client came.
    Effect::new(move |_| follow_fields());
    view! {
        <form
            class="rules-form"
            autocomplete="off"
            node_ref=form.element
            on:input=move |_| _ = follow_fields()
            on:submit=|event| event.prevent_default()
        >
            <BoardPicker rules form />
            <ModeSelect rules=rules.get_untracked() />
        </form>
        <button type="button" class="button primary" data-closes="">{message!(locale, action.done)}</button>
    }
}

#[component]
fn ModeSelect(rules: Rules) -> impl IntoView {
    let locale = use_locale();
    let words = |variant: Variant| variants::words(variant.usual_rules());
    let modes = Variant::ALL.map(|it| (it.name(), words(it).name(locale)));
    let notes = Variant::ALL.map(|it| words(it).gist(locale)).into();
    let value = rules.book().name();
    view! { <Select name="mode" label=message!(locale, home.rules) options=options(modes) notes value /> }
}
