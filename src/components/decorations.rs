//! The stylesheet gives each piece its shape, colour and path.

use leptos::prelude::*;

#[component]
pub fn Confetti(#[prop(into)] when: Signal<bool>) -> impl IntoView {
    view! { <Show when=move || when.get()><Pieces class="confetti" count=60 /></Show> }
}

#[component]
pub fn Decorations() -> impl IntoView {
    view! { <Pieces class="decorations" count=8 /> }
}

#[component]
fn Pieces(class: &'static str, count: usize) -> impl IntoView {
    view! { <div class=class aria-hidden="true">{(0..count).map(|_| view! { <i></i> }).collect_view()}</div> }
}
