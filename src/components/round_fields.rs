use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_game::Starts;
use noughts_rules::{Mark, Rules};

use super::{ModeSelect, Select};
use crate::{
    html::html,
    text::{locale, t},
};

/// The mode, the player's mark, and who starts, of these choices.
#[component]
pub fn RoundFields(starts: &'static [Starts]) -> AnyView {
    let option = |value: &str, words: &str| (value.to_owned(), words.to_owned());
    let marks = Mark::BOTH.map(|mark| option(mark.name(), names::marks(locale(), mark)));
    let starts = starts
        .iter()
        .map(|&starts| option(starts.name(), names::starts(locale(), starts)));
    html! {
        <div class="round-fields">
            <ModeSelect rules=Rules::default() />
            <Select name="you" label=t!(home.you_play) options=marks.into() />
            <Select name="starts" label=t!(home.starts) options=starts.collect() />
        </div>
    }
}
