use leptos::prelude::*;
use noughts_board::Rules;
use noughts_games::Variant;
use noughts_presentation::variants;
use noughts_words::{message, use_locale};

use super::icon::Icon;
use crate::site;

/// A tile for each game, and a line on how each is won. The stylesheet shows the chosen one's
/// line, and reads from its tile what else to show, so none of that waits for the client.
#[component]
pub fn GamePicker(rules: Memo<Rules>) -> impl IntoView {
    let locale = use_locale();
    let goal_id = |variant: Variant| ["goal-", variant.name()].concat();
    let tile = |variant: Variant| {
        let usual = variant.usual_rules();
        let words = variants::words(usual);
        view! {
            <label
                class="choice tile"
                data-game=variant.name()
                data-sizes=usual.offers().sizes
                data-unbeatable=words.is_unbeatable(usual)
            >
                <input
                    type="radio"
                    name="mode"
                    value=variant.name()
                    checked=variant == Variant::default()
                    aria-describedby=goal_id(variant)
                />
                <span>
                    <svg aria-hidden="true"><use href=["#tile-", variant.name()].concat() /></svg>
                    <b>{words.name(locale)}</b>
                </span>
            </label>
        }
    };
    let goal = |variant: Variant| {
        let usual = variant.usual_rules();
        let line = Signal::derive(move || {
            let chosen = Some(rules.get()).filter(|&it| Variant::of(it) == variant);
            variants::words(usual).goal(locale, chosen.unwrap_or(usual))
        });
        let help = [&site::url("/help"), "#", variant.name()].concat();
        view! {
            <div>
                <p id=goal_id(variant)>{line}</p>
                <a class="text-button" href=help hidden=usual.offers().sizes>
                    <Icon name="help" /> {message!(locale, help.title)}
                </a>
            </div>
        }
    };
    view! {
        <div class="game-tiles" role="radiogroup" aria-label=message!(locale, home.game)>
            {Variant::ALL.into_iter().map(tile).collect_view()}
        </div>
        <div class="goals">{Variant::ALL.into_iter().map(goal).collect_view()}</div>
    }
}
