use leptos::prelude::*;
use noughts_catalogue::Detail;
use noughts_rules::Mark;

use super::{Icon, icon::MarkIcon};

/// The status for the eye. The live region has the same words for screen readers.
#[component]
pub fn Status(
    mark: Memo<Option<Mark>>,
    headline: Memo<String>,
    detail: Memo<Detail>,
) -> impl IntoView {
    let warning = move || {
        let words = detail.read().warning.clone()?;
        Some(view! { <p><Icon name="hourglass" /> {words}</p> })
    };
    view! {
        <div class="status" aria-hidden="true">
            <p class="headline">
                {move || mark.get().map(|mark| view! { <MarkIcon mark /> })}
                <span>{move || headline.get()}</span>
            </p>
            <p>{move || detail.read().news.clone()}</p>
            {warning}
        </div>
    }
    .into_any()
}
