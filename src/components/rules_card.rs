use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::{names, use_locale};
use noughts_game::Face;
use noughts_rules::{Mark, Rules};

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
    let title = match rules.is_extended() {
        false => td_string!(locale, rules.classic_title),
        true => td_string!(locale, rules.extended_title),
    };
    let sample = |mark, words: &'static str, dress: fn(&mut Face)| {
        let mut face = Face::default();
        face.mark = Some(mark);
        dress(&mut face);
        rules
            .is_extended()
            .then(|| view! { <p class="sample"><SquareArt face /> {words}</p> })
    };
    view! {
        <section class="card rules-card">
            <h2>{title}</h2>
            <p>{names::rules_about(locale, rules)}</p>
            {sample(Mark::X, td_string!(locale, rules.vanishes_next), |face| face.vanishing = true)}
            {sample(Mark::O, td_string!(locale, rules.last_move), |face| face.last = true)}
            <KeyList keys=if watching { vec![Key::Arrows] } else { vec![Key::Arrows, Key::Enter] } />
        </section>
    }
}
