use leptos::prelude::*;
use noughts_catalogue::Detail;
use noughts_rules::Mark;

use super::{Icon, icon::MarkIcon};
use crate::html::html;

/// The status for the eye. The live region has the same words for screen readers.
#[component]
pub fn Status(
    mark: Memo<Option<Mark>>,
    headline: Memo<String>,
    detail: Memo<Detail>,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    let warning = move || {
        let words = detail.read().warning.clone()?;
        Some(html! { " " <span class="warning"><Icon name="hourglass" /> {words}</span> })
    };
    html! {
        <div class="status" aria-hidden="true">
            <p class="headline">
                {move || mark.get().map(|mark| html! { <MarkIcon mark /> })}
                <span>{move || headline.get()}</span>
            </p>
            <p>{move || detail.read().news.clone()} {warning}</p>
            {children.map(|children| children())}
        </div>
    }
}
