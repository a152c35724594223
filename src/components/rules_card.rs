use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_rules::{Mark, Rules};

use super::{board_art::SquareArt, keys::key_list, picture::Face};
use crate::{
    html::{each, html},
    text::{locale, t},
};

/// The rules and the keys, where there is room beside the board.
#[component]
pub fn RulesCard(
    rules: Rules,
    /// Whether the reader has no mark to place.
    #[prop(optional)]
    watching: bool,
) -> AnyView {
    let title = match rules.is_extended() {
        false => t!(rules.classic_title),
        true => t!(rules.extended_title),
    };
    let sample = |mark, words: &'static str, face| {
        let face = Face {
            mark: Some(mark),
            ..face
        };
        html! { <p class="sample"><SquareArt face /> {words}</p> }
    };
    let samples = rules.is_extended().then(|| {
        [
            sample(
                Mark::X,
                t!(rules.vanishes_next),
                Face {
                    vanishing: true,
                    ..Face::default()
                },
            ),
            sample(
                Mark::O,
                t!(rules.last_move),
                Face {
                    last: true,
                    ..Face::default()
                },
            ),
        ]
    });
    let keys = [
        (t!(keys.arrows), t!(keys.arrows_about)),
        (t!(keys.enter), t!(keys.enter_about)),
    ];
    html! {
        <section class="card rules-card">
            <h2>{title}</h2>
            <p>{names::rules_about(locale(), rules)}</p>
            {samples.map(each)}
            {key_list(if watching { &keys[..1] } else { &keys })}
        </section>
    }
}
