use leptos::prelude::*;
use noughts_rules::Outcome;

use super::{Icon, LinkButton, UpdateOffer, focus_board};
use crate::{
    browser::{effect, page},
    history::History,
    html::html,
    text::t,
};

/// Docks beside the board and leaves the rest of the page within reach. Its name is
/// not its title, which the live region has already announced. Its children are
/// the ways to go on.
#[component]
pub fn ResultModal(
    /// Left out where no one game has ended.
    #[prop(optional)]
    outcome: Option<Outcome>,
    title: String,
    reason: String,
    on_close: Callback<()>,
    children: Children,
) -> AnyView {
    effect(move || {
        // Not a button: a key still held from the last move must not press it.
        page::focus(".result");
        page::on_key(move |event| {
            if event.key() == "Escape" && page::find::<web_sys::Element>("dialog[open]").is_none() {
                on_close.run(());
            }
        });
        on_cleanup(move || {
            queue_microtask(|| {
                if page::focus_is_lost() {
                    focus_board();
                }
            });
        });
    });
    let result = outcome.map(|outcome| match outcome {
        Outcome::Win(mark) => mark.name(),
        Outcome::Draw => "draw",
    });
    let unsaved = expect_context::<History>().has_unsaved();

    html! {
        <div
            class="result"
            role="dialog"
            tabindex="-1"
            aria-label=t!(result.label)
            aria-describedby="result-reason"
            data-result=result
        >
            <h2><Icon name="sparkle" /> <span>{title}</span> <Icon name="sparkle" /></h2>
            <p id="result-reason">{reason}</p>
            // An update reloads the page, which would lose the game.
            {if unsaved { html! { <p>{t!(result.unsaved)}</p> } } else { html! { <UpdateOffer /> } }}
            {children()}
            <LinkButton to="/".to_owned() icon="home" label=t!(action.home) />
        </div>
    }
}
