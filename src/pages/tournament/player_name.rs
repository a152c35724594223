use leptos::prelude::*;
use noughts_online::Name;

/// Where it is cut short, it keeps the number that tells it from another.
#[component]
pub fn PlayerName(name: Name) -> impl IntoView {
    match name.split_number() {
        Some((stem, number)) => view! {
            <bdi class="numbered" translate="no"><span>{stem.to_owned()}</span><span>{number.to_owned()}</span></bdi>
        }
        .into_any(),
        None => view! { <bdi translate="no">{name.as_str().to_owned()}</bdi> }.into_any(),
    }
}
