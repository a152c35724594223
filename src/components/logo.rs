use leptos::prelude::*;
use noughts_rules::Mark;

use super::icon::MarkIcon;
use crate::{html::html, text::t};

/// The name as a picture, so the same in every language.
#[component]
pub fn Logo() -> AnyView {
    html! {
        <span class="logo" role="img" aria-label=t!(app.name)>
            "N" <MarkIcon mark=Mark::O /> "ughts" <MarkIcon mark=Mark::X />
        </span>
    }
}
