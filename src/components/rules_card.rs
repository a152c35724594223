use leptos::prelude::*;
use noughts_board::{Mark, Position, Rules};
use noughts_play::Face;
use noughts_presentation::{names, variants};
use noughts_words::{message, use_locale};

use super::{
    key_list::{Key, KeyList},
    square::SquareArt,
};

/// The rules and the keys, where there is room beside the board.
#[component]
pub fn RulesCard(
    rules: Rules,
    /// Whether the reader has no mark to place.
    #[prop(optional)]
    watching: bool,
) -> impl IntoView {
    let locale = use_locale();
    let (title, empty) = (
        variants::words(rules).title(locale),
        Position::new(rules, Mark::X),
    );
    let mut keys = vec![Key::Arrows.on_board(rules.marks_fall())];
    keys.extend((!empty.regions().is_empty()).then_some(Key::Jump));
    keys.extend((!watching).then_some(Key::Enter));
    let sample = |mark, words: &'static str, dress: fn(&mut Face)| {
        let mut face = Face {
            mark: Some(mark),
            ..Face::default()
        };
        dress(&mut face);
        rules
            .mark_limit()
            .map(|_| view! { <p class="sample"><SquareArt face /> {words}</p> })
    };
    view! {
        <section class="card rules-card">
            <h2>{title}</h2>
            <p>{names::rules_about(locale, rules)}</p>
            {sample(Mark::X, message!(locale, rules.vanishes_next), |face| face.vanishing = true)}
            {sample(Mark::O, message!(locale, rules.last_move), |face| face.last = true)}
            <KeyList keys />
        </section>
    }
}
