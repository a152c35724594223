use leptos::prelude::*;
use noughts_board::Mark;
use noughts_presentation::Detail;

use super::icon::{Icon, MarkIcon};

/// The status for the eye. The live region has the same words for screen readers.
#[component]
pub fn Status(
    #[prop(optional, into)] mark: Signal<Option<Mark>>,
    #[prop(into)] headline: Signal<String>,
    detail: Memo<Detail>,
    /// For a touch screen: what to do with a finger.
    #[prop(optional, into)]
    prompt: Signal<Option<&'static str>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let warning = move || {
        let words = detail.read().warning.clone()?;
        Some(view! { " " <span class="warning"><Icon name="hourglass" /> {words}</span> })
    };
    let prompt = move || {
        prompt
            .get()
            .map(|words| view! { " " <span class="prompt">{words}</span> }.into_any())
    };
    view! {
        <div class="status" aria-hidden="true">
            <p class="headline">
                {move || mark.get().map(|mark| view! { <MarkIcon mark /> })} <span>{headline}</span>
            </p>
            <p>{move || detail.read().news.clone()} {warning} {prompt}</p>
            {children.map(|children| children())}
        </div>
    }
    .into_any()
}
