use leptos::{html::Div, prelude::*};
use noughts_board::Outcome;
use noughts_words::{message, use_locale};

use super::{board_focus::BoardFocus, buttons::LinkButton, icon::Icon, offers::UpdateOffer};
use crate::browser::events;

/// Docks beside the board and leaves the rest of the page within reach. Its name is
/// not its title, which the live region has already announced. Its children are
/// the ways to go on.
#[component]
pub fn ResultModal(
    /// Left out where no one game has ended.
    #[prop(optional)]
    outcome: Option<Outcome>,
    /// Whether the one who reads it has lost.
    #[prop(optional)]
    is_loss: bool,
    title: String,
    reason: String,
    /// Whether storage has refused a result.
    is_unsaved: Signal<bool>,
    /// Gets the focus back.
    board: BoardFocus,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (locale, dialog) = (use_locale(), NodeRef::<Div>::new());
    // Not a button: a key still held from the last move must not press it.
    Effect::new(move |_| dialog.get().map(|dialog| dialog.focus()));
    on_cleanup(move || board.rescue());
    events::on_key(move |event| {
        if event.key() == "Escape" && !events::is_within(event, "dialog") {
            on_close.run(());
        }
    });
    let result = outcome.map(|outcome| match outcome {
        Outcome::Win(mark) => mark.name(),
        Outcome::Draw => "draw",
    });
    let sparkle = || (!is_loss).then(|| view! { <Icon name="sparkle" /> });
    view! {
        <div
            class="result"
            role="dialog"
            tabindex="-1"
            node_ref=dialog
            aria-label=message!(locale, result.label)
            aria-describedby="result-reason"
            data-result=result
        >
            <h2>{sparkle()} <span>{title}</span> {sparkle()}</h2>
            <p id="result-reason">{reason}</p>
            // An update reloads the page, which could lose the game.
            <Show when=move || is_unsaved.get() fallback=UpdateOffer>
                <p>{message!(locale, result.unsaved)}</p>
            </Show>
            {children()}
            <LinkButton class="button quiet home-link" to="/" icon="home" label=message!(locale, action.home) />
        </div>
    }
    .into_any()
}
