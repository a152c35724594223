use leptos::prelude::*;
use noughts_game::Step;

use super::{ActionButton, on_shortcut};
use crate::{html::html, text::t};

/// Buttons for moving through a game, either side of its children.
#[component]
pub fn Stepper(
    can_go_back: Memo<bool>,
    can_go_on: Memo<bool>,
    on_step: Callback<Step>,
    children: Children,
) -> AnyView {
    on_shortcut(move |key| match key {
        'p' if can_go_back.get_untracked() => on_step.run(Step::Back),
        'n' if can_go_on.get_untracked() => on_step.run(Step::Forward),
        _ => {}
    });
    let button = move |step, icon, label, enabled| {
        let on_press = Callback::new(move |()| on_step.run(step));
        html! { <ActionButton class="button wordless" icon label enabled on_press /> }
    };
    html! {
        <div class="stepper">
            {button(Step::First, "first", t!(steps.first), can_go_back)}
            {button(Step::Back, "left", t!(steps.back), can_go_back)}
            {children()}
            {button(Step::Forward, "right", t!(steps.forward), can_go_on)}
            {button(Step::Last, "last", t!(steps.last), can_go_on)}
        </div>
    }
}
