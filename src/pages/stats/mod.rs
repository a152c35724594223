mod figures;
mod transfer;

use leptos::prelude::*;

use self::transfer::Transfer;
use crate::{
    browser::effect,
    components::{Choice, Document, Icon},
    history::{History, Records},
    html::html,
    reactive::memo,
    text::t,
};

pub fn stats() -> AnyView {
    let history = expect_context::<History>();
    let records = RwSignal::new(Records::default());
    effect(move || records.set(history.read()));
    let has_games = memo(move |_| !records.read().games.is_empty());
    let clean_only = RwSignal::new(false);

    let figures = move || {
        let records = records.read();
        let mut games: Vec<_> = records.games.iter().collect();
        if games.is_empty() {
            return html! { <NoGames /> };
        }
        if clean_only.get() {
            games.retain(|game| game.aids().is_clean());
        }
        figures::cards(&games, &records.games)
    };
    let warning = move |count: fn(&Records) -> usize, words: fn(usize) -> String| {
        move || {
            let count = count(&records.read());
            (count > 0).then(|| html! { <p class="card warning">{words(count)}</p> })
        }
    };
    html! {
        <Document heading=t!(stats.title) personal=true>
            {warning(|records| records.unsaved, |count| t!(stats.unsaved, count))}
            {warning(|records| records.unreadable, |count| t!(stats.unreadable, count))}
            <div
                class="card filter"
                hidden=move || !has_games.get()
                on:input=move |event| clean_only.set(event_target_value(&event) == "clean")
            >
                <div class="segments" role="radiogroup" aria-label=t!(stats.show)>
                    <Choice name="games" value="all" checked=true>{t!(stats.all_games)}</Choice>
                    <Choice name="games" value="clean" checked=false>{t!(stats.clean_games)}</Choice>
                </div>
                <small>{t!(stats.clean_about)}</small>
            </div>
            {figures}
            {move || records.with(|records| (!records.puzzles.is_empty()).then(|| figures::puzzles(&records.puzzles)))}
            <Transfer records />
        </Document>
    }
}

#[component]
fn NoGames() -> AnyView {
    html! {
        <div class="card">
            <p>{t!(stats.none)}</p>
            <a class="button primary" href="/play"><Icon name="play" /> {t!(action.play)}</a>
        </div>
    }
}
