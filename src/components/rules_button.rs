use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::Rules;

use super::{BoardPicker, Icon, ModeSelect, Sheet, read_board_fields};
use crate::{
    browser::{effect, page},
    html::html,
    text::{locale, t},
};

/// Names the rules, and opens a sheet for choosing others.
#[component]
pub fn RulesButton(rules: Memo<Rules>, on_change: Callback<Rules>) -> AnyView {
    let is_custom = RwSignal::new(false);
    let follow_fields = move || {
        let fields = read_board_fields(&page::find("#rules form")?)?;
        is_custom.set(fields.is_custom());
        let chosen = fields.rules().ok()?;
        (chosen != rules.get_untracked()).then(|| on_change.run(chosen))
    };
    // The fields may have been changed before the client came.
    effect(move || _ = follow_fields());
    html! {
        <button type="button" class="rules-button" data-opens="rules" aria-haspopup="dialog">
            <small>{t!(home.board)}</small>
            " "
            <span>{move || names::rules(locale(), rules.get())}</span>
            <Icon name="down" />
        </button>
        <Sheet id="rules" title=t!(home.board)>
            <form class="rules-form" autocomplete="off" on:input=move |_| _ = follow_fields() on:submit=|event| event.prevent_default()>
                <BoardPicker rules is_custom />
                <ModeSelect rules=rules.get_untracked() />
            </form>
            <button type="button" class="button primary" data-closes="">{t!(action.done)}</button>
        </Sheet>
    }
}
