use leptos::prelude::*;
use noughts_saves::{Feat, Rungs};
use noughts_words::{message, use_locale};

/// A bar for each level of a game, and how many have been beaten.
#[component]
pub fn Ladder(rungs: Rungs) -> impl IntoView {
    let bar = |feat| match feat {
        Some(Feat::Beaten) => Some("beaten"),
        Some(Feat::Held) => Some("held"),
        None => None,
    };
    let bars = rungs.0.map(|feat| view! { <i class=bar(feat)></i> });
    let count = message!(
        use_locale(),
        sequel.rungs,
        done = rungs.beaten(),
        all = bars.len()
    );
    view! { <span class="ladder"><span>{bars.collect_view()}</span> <small>{count}</small></span> }
        .into_any()
}
