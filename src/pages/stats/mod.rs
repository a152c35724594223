mod figures;
mod recent;
mod strength;
mod transfer;
mod trophies;

use leptos::prelude::*;
use noughts_learn::lessons::Lesson;
use noughts_saves::{LessonRecord, Statistics};
use noughts_words::{message, use_locale};

use self::{
    figures::{PuzzleFigures, game_figures},
    recent::recent_games,
    transfer::Transfer,
    trophies::trophies,
};
use super::frame::Document;
use crate::{
    components::{Card, Choice, LinkButton},
    services::{use_services, use_today},
};

#[component]
pub fn StatsPage() -> impl IntoView {
    let (locale, stored, today) = (use_locale(), use_services().results.follow(), use_today());
    let has_games = Memo::new(move |_| !stored.read().records.games.is_empty());
    let clean_only = RwSignal::new(false);
    let warnings = move || {
        let (unsaved, unreadable) = stored.with(|it| (it.unsaved, it.unreadable));
        let warnings = [
            (unsaved > 0).then(|| message!(locale, stats.unsaved, count = unsaved)),
            (unreadable > 0).then(|| message!(locale, stats.unreadable, count = unreadable)),
        ];
        warnings
            .into_iter()
            .flatten()
            .map(|words| view! { <p class="card warning">{words}</p> })
            .collect_view()
    };
    let no_games = move || {
        view! {
            <div class="card">
                <p>{message!(locale, stats.none)}</p>
                <LinkButton class="button primary" to="/play" icon="play" label=message!(locale, action.play) />
            </div>
        }
    };
    let overall = Memo::new(move |_| Statistics::of(&mut stored.read().records.games.iter()));
    let recent = move || recent_games(locale, &stored.read().records.games);
    let ladders = move || trophies(locale, &overall.read());
    let games = move || {
        // The chart ends with today.
        today.track();
        game_figures(
            locale,
            &stored.read().records.games,
            &overall.read(),
            clean_only.get(),
        )
    };
    let puzzles = move || {
        let records = Some(stored.read().records.puzzles.clone()).filter(|it| !it.is_empty())?;
        Some(view! { <PuzzleFigures records today=today.get()? /> })
    };
    let lessons = move || {
        let done = stored
            .read()
            .records
            .lessons
            .iter()
            .filter_map(LessonRecord::lesson)
            .count();
        let progress = message!(locale, learn.progress, done, all = Lesson::ALL.len());
        (done > 0).then(|| {
            view! { <Card title=message!(locale, learn.lessons)><LinkButton to="/learn" icon="book" label=progress /></Card> }
        })
    };
    view! {
        <Document heading=message!(locale, stats.title) class="personal">
            {warnings}
            <Show when=move || has_games.get() fallback=no_games>{recent} {ladders}</Show>
            <div
                class="card filter"
                hidden=move || !has_games.get()
                on:input=move |event| clean_only.set(event_target_value(&event) == "clean")
            >
                <div class="segments" role="radiogroup" aria-label=message!(locale, stats.show)>
                    <Choice name="games" value="all" checked=true>{message!(locale, stats.all_games)}</Choice>
                    <Choice name="games" value="clean">{message!(locale, stats.clean_games)}</Choice>
                </div>
                <small>{message!(locale, stats.clean_about)}</small>
            </div>
            <Show when=move || has_games.get()>{games}</Show>
            {puzzles}
            {lessons}
            <Transfer stored />
        </Document>
    }
}
