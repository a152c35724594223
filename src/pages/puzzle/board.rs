use leptos::prelude::*;
use noughts_board::{Cell, Game, Mark};
use noughts_presentation::{names, phrases};
use noughts_words::{Locale, message, use_locale};

use super::scene::Scene;
use crate::{
    components::{BoardFocus, Counters, Key, MoveList, Note, RulesCard, Status, aim_prompt},
    pages::frame::{LiveBoard, Page},
};

/// A puzzle's page. Its children are the result and the actions.
#[component]
pub fn PuzzleBoard(
    heading: &'static str,
    class: &'static str,
    scene: Memo<Scene>,
    /// The page's own figures, each with its label.
    standing: Memo<Vec<(&'static str, String)>>,
    docked: Memo<bool>,
    #[prop(optional)] keys: &'static [Key],
    /// Whether the children take the board's place.
    #[prop(optional, into)]
    is_covered: Signal<bool>,
    focus: BoardFocus,
    on_choose: Callback<Cell>,
    children: Children,
) -> impl IntoView {
    let locale = use_locale();
    let picture = Memo::new(move |_| scene.read().picture.clone());
    let headline = Memo::new(move |_| scene.read().headline.clone());
    let news = Memo::new(move |_| (0, scene.read().announcement.clone()));
    let game = Memo::new(move |_| {
        scene
            .read()
            .game
            .clone()
            .unwrap_or_else(noughts_games::default_game)
    });
    let rules = Memo::new(move |_| scene.read().game.as_ref().map(Game::rules));
    let subheading = Memo::new(move |_| {
        rules
            .get()
            .map(|it| names::rules(locale, it))
            .unwrap_or_default()
    });
    let notes = Memo::new(move |_| ages(locale, &game.read()));
    let status = Signal::derive(move || {
        let figures = standing.get().into_iter();
        let mut parts = vec![Some(headline.get())];
        parts.extend(figures.map(|(label, figure)| Some(format!("{label}: {figure}"))));
        phrases::sentences(&parts)
    });
    let prompt = Memo::new(move |_| aim_prompt(locale, &picture.read(), focus));
    view! {
        <Page class heading subheading picture docked news keys=[&Key::PLAYING, keys].concat()>
            {move || view! { <Counters class="card standing" figures=standing.get() /> }}
            <Status headline detail=Memo::new(move |_| scene.read().detail.clone()) prompt />
            <Show when=move || !is_covered.get()><LiveBoard picture status notes focus on_choose /></Show>
            {move || rules.get().map(|rules| view! { <RulesCard rules /> })}
            {children()}
            <MoveList game />
        </Page>
    }
}

/// Whoever did not play the game cannot know in which order its marks will vanish.
fn ages(locale: Locale, game: &Game) -> Vec<Note> {
    let is_due = game.outcome().is_none();
    let sides = Mark::BOTH.into_iter().filter(|_| is_due);
    let queues = sides.flat_map(|side| game.position().queue(side).iter().zip(1u8..));
    let note = |(&cell, number): (&Cell, u8)| {
        Note::new(
            cell,
            "age",
            number.to_string(),
            message!(locale, puzzle.age, number),
        )
    };
    queues.map(note).collect()
}
