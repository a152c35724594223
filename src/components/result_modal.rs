use leptos::prelude::*;
use noughts_game::Score;
use noughts_rules::Outcome;

use super::{ActionButton, Icon, Sides, UpdateOffer, focus_board};
use crate::{
    browser::{effect, page},
    html::{each, html},
    text::t,
};

/// Docks beside the board and leaves the rest of the page within reach. Its name is
/// not its title, which the live region has already announced.
#[component]
pub fn ResultModal(
    outcome: Outcome,
    title: String,
    reason: String,
    /// Whether storage refused the game.
    unsaved: bool,
    sides: Sides,
    score: Memo<Score>,
    on_play_again: Callback<()>,
    on_undo: Callback<()>,
    on_close: Callback<()>,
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
    let result = match outcome {
        Outcome::Win(mark) => mark.name(),
        Outcome::Draw => "draw",
    };
    let tally = move || {
        let Score { you, draws, them } = score.get();
        let entry = |(name, count): (String, u32)| html! { <span><span>{name}</span> " " <b>{count.to_string()}</b></span> };
        [
            (sides.your_name.clone(), you),
            (t!(play.draws).to_owned(), draws),
            (sides.their_name.clone(), them),
        ]
        .map(entry)
    };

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
            <p class="tally">{move || each(tally())}</p>
            <ActionButton class="button primary" icon="restart" label=t!(action.play_again) on_press=on_play_again />
            <ActionButton class="button quiet" icon="undo" label=t!(action.undo) on_press=on_undo />
            <a class="button quiet" href="/"><Icon name="home" /> {t!(action.home)}</a>
        </div>
    }
}
