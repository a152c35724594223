use leptos::prelude::*;
use noughts_saves::{Feat, Rungs};
use noughts_words::{message, use_locale};

/// A bar for each level of a game: full if it has been beaten, and half full if held.
#[component]
pub fn Ladder(rungs: Rungs) -> impl IntoView {
    let (mut bars, mut won) = (String::new(), String::new());
    for (feat, rung) in rungs.0.into_iter().zip(0u32..) {
        // Its round ends add 6 to the length of its sides.
        let bar = |side| format!("M{} 19a3 3 0 006 0v-{side}a3 3 0 00-6 0z", 1 + 9 * rung);
        bars += &bar(3 + 2 * rung);
        won.extend(feat.map(|feat| match feat {
            Feat::Beaten => bar(3 + 2 * rung),
            Feat::Held => bar(rung.saturating_sub(1)),
        }));
    }
    let count = message!(
        use_locale(),
        sequel.rungs,
        done = rungs.beaten(),
        all = rungs.0.len()
    );
    view! {
        <span class="ladder">
            <svg viewBox="0 0 62 23" aria-hidden="true"><path d=bars /><path class="won" d=won /></svg>
            <small>{count}</small>
        </span>
    }
    .into_any()
}
