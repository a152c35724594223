use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::use_locale;
use noughts_game::Step;

use super::buttons::ActionButton;

/// Buttons for moving through a game, either side of its children.
#[component]
pub fn Stepper(
    can_go_back: Memo<bool>,
    can_go_on: Memo<bool>,
    on_step: Callback<Step>,
    children: Children,
) -> impl IntoView {
    let locale = use_locale();
    let button = move |step, icon, label, enabled: Memo<bool>| {
        view! { <ActionButton class="button wordless" icon label enabled on_press=move || on_step.run(step) /> }
    };
    view! {
        <div class="stepper">
            {button(Step::First, "first", td_string!(locale, steps.first), can_go_back)}
            {button(Step::Back, "left", td_string!(locale, steps.back), can_go_back)}
            {children()}
            {button(Step::Forward, "right", td_string!(locale, steps.forward), can_go_on)}
            {button(Step::Last, "last", td_string!(locale, steps.last), can_go_on)}
        </div>
    }
}
