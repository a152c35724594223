use leptos::{html::A, prelude::*};
use noughts_games::Variant;
use noughts_learn::{address::RushAddress, puzzles::PuzzleFile};
use noughts_presentation::variants;
use noughts_words::{message, use_locale};

use crate::{browser::page, site};

/// A link to each game's rush, which looks like its tile on Home.
#[component]
pub fn Games(chosen: Variant) -> impl IntoView {
    let (locale, current) = (use_locale(), NodeRef::<A>::new());
    // The button that led here has gone.
    Effect::new(move |_| {
        current
            .get()
            .filter(|_| page::is_ready() && page::focus_is_lost())
            .map(|it| it.focus())
    });
    let tile = |game: Variant| {
        let href = site::url(&RushAddress(game).to_string());
        let link = if game == chosen {
            current
        } else {
            NodeRef::new()
        };
        view! {
            <a node_ref=link class="tile" href=href aria-current=(game == chosen).then_some("page")>
                <span>
                    <svg aria-hidden="true"><use href=["#tile-", game.name()].concat() /></svg>
                    <b>{variants::words(game.usual_rules()).name(locale)}</b>
                </span>
            </a>
        }
    };
    view! { <nav class="game-tiles" aria-label=message!(locale, home.game)>{PuzzleFile::games().map(tile).collect_view()}</nav> }
}
