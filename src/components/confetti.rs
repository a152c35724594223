use crate::html::html;
use leptos::prelude::*;

const PIECES: usize = 60;

/// The stylesheet gives each piece its shape, colour and path.
#[component]
pub fn Confetti() -> AnyView {
    html! { <div class="confetti" aria-hidden="true" inner_html="<i></i>".repeat(PIECES)></div> }
}
