use leptos::prelude::*;

/// A row of labelled figures.
#[component]
pub fn Counters(
    #[prop(optional)] class: &'static str,
    figures: Vec<(&'static str, String)>,
) -> impl IntoView {
    let counter = |(label, figure)| view! { <li><small>{label}</small> " " <b>{figure}</b></li> };
    view! { <ul class=format!("counters {class}")>{figures.into_iter().map(counter).collect_view()}</ul> }
}
