use leptos::prelude::*;
use noughts_rules::{Mark, Rules};

use super::{board_art::SquareArt, keys::key_list, picture::Face};
use crate::{
    html::{each, html},
    text::t,
};

/// The rules and the keys, where there is room beside the board.
#[component]
pub fn RulesCard(rules: Rules) -> AnyView {
    let k = rules.k();
    let (title, about) = match rules.mark_limit() {
        None => (t!(rules.classic_title), t!(rules.classic_about, k)),
        Some(count) => (t!(rules.extended_title), t!(rules.extended_about, k, count)),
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
    html! {
        <section class="card rules-card">
            <h2>{title}</h2>
            <p>{about}</p>
            {samples.map(each)}
            {key_list(&[(t!(keys.arrows), t!(keys.arrows_about)), (t!(keys.enter), t!(keys.enter_about))])}
        </section>
    }
}
