use crate::html::html;
use leptos::prelude::*;
use noughts_rules::Mark;

/// A symbol of `public/sprite.svg`, which every page carries.
#[component]
pub fn Icon(name: &'static str) -> AnyView {
    symbol("icon", name)
}

#[component]
pub fn MarkIcon(mark: Mark) -> AnyView {
    let class = match mark {
        Mark::X => "mark x",
        Mark::O => "mark o",
    };
    symbol(class, mark.name())
}

fn symbol(class: &'static str, name: &str) -> AnyView {
    html! {
        <svg class=class aria-hidden="true">
            <use href=["#", name].concat() />
        </svg>
    }
}
