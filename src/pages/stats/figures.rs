use leptos::prelude::*;
use noughts_games::Variant;
use noughts_learn::puzzles::{Date, Pace, PuzzleFile};
use noughts_play::Score;
use noughts_presentation::{names, variants};
use noughts_saves::{GameRecord, PuzzleRecord, PuzzleStatistics, Statistics};
use noughts_search::Level;
use noughts_words::{Locale, message, use_locale};

use super::strength::strengths;
use crate::{
    browser::clock,
    components::{Card, Chart, Counters},
};

const CHART_DAYS: i32 = 14;

/// Streaks come from `overall`, since a game that is filtered out can still end a streak.
pub fn game_figures(
    locale: Locale,
    all: &[GameRecord],
    overall: &Statistics,
    clean_only: bool,
) -> impl IntoView + use<> {
    let shown: Vec<_> = all
        .iter()
        .filter(|it| !clean_only || it.aids().is_clean())
        .collect();

    let chosen = match clean_only {
        true => Statistics::of(&mut shown.iter().copied()),
        false => overall.clone(),
    };
    let by_level = chosen.by_level.iter().map(|&(ladder, level, score)| {
        (
            on_ladder(locale, opponent(locale, ladder, level), ladder),
            score,
        )
    });
    let by_level = by_level.collect();
    let by_rules =
        (chosen.by_rules.into_iter()).map(move |(it, score)| (names::rules(locale, it), score));
    let results = counts([
        (message!(locale, stats.wins), chosen.total.you),
        (message!(locale, play.draws), chosen.total.draws),
        (message!(locale, stats.losses), chosen.total.them),
    ]);
    let streaks = counts([
        (message!(locale, stats.streak), overall.streak.current),
        (message!(locale, stats.best_streak), overall.streak.best),
    ]);
    let (strengths, chart) = (strengths(locale, all, overall), chart(locale, &shown));
    view! {
        <Card title=message!(locale, stats.results)>
            {results} {streaks} <small>{message!(locale, stats.streak_about)}</small>
        </Card>
        {strengths}
        <Card title=message!(locale, stats.chart)>{chart}</Card>
        <ScoreTable title=message!(locale, stats.by_level) subject=message!(locale, home.opponent) rows=by_level />
        <ScoreTable title=message!(locale, stats.by_board) subject=message!(locale, home.board) rows=by_rules.collect() />
    }
}

#[component]
pub fn PuzzleFigures(records: Vec<PuzzleRecord>, today: Date) -> impl IntoView {
    let (locale, all) = (use_locale(), PuzzleStatistics::of(&records, today));
    let daily = counts([
        (message!(locale, rush.score), all.solved.len() as u32),
        (message!(locale, stats.streak), all.streak.current),
        (message!(locale, stats.best_streak), all.streak.best),
    ]);
    let rush = |game: Variant| {
        let [timed, untimed] = Pace::BOTH.map(|pace| all.best_rush(game, pace));
        let is_shown = timed.or(untimed).is_some() || game == Variant::default();
        let name =
            (game != Variant::default()).then(|| variants::words(game.usual_rules()).name(locale));
        let best = counts([
            (message!(locale, stats.best_timed), timed.unwrap_or(0)),
            (message!(locale, stats.best_untimed), untimed.unwrap_or(0)),
        ]);
        is_shown.then(|| view! { {name.map(|name| view! { <h3>{name}</h3> })} {best} })
    };
    let rushes = PuzzleFile::games().filter_map(rush).collect_view();
    view! { <Card title=message!(locale, stats.puzzles)>{daily} {rushes}</Card> }
}

fn on_ladder(locale: Locale, words: &str, ladder: Variant) -> String {
    match ladder == Variant::default() {
        true => words.to_owned(),
        false => [words, variants::words(ladder.usual_rules()).name(locale)].join(" · "),
    }
}

fn opponent(locale: Locale, variant: Variant, level: Option<Level>) -> &'static str {
    level.map_or(message!(locale, stats.friends), |level| {
        variants::opponent(locale, variant.usual_rules(), level)
    })
}

fn counts<const N: usize>(counts: [(&'static str, u32); N]) -> AnyView {
    view! { <Counters figures=counts.map(|(label, count)| (label, count.to_string())).into() /> }
        .into_any()
}

fn chart(locale: Locale, games: &[&GameRecord]) -> impl IntoView + use<> {
    let midnights: Vec<u64> = (0..CHART_DAYS).rev().map(clock::midnight).collect();
    let (mut days, now) = (vec![Score::default(); midnights.len()], clock::now());
    for game in games.iter().filter(|game| game.at() <= now) {
        if let Some(day) = midnights.iter().rposition(|&it| it <= game.at()) {
            game.count_in(&mut days[day]);
        }
    }
    let [first_day, last_day] = [midnights[0], now].map(|time| clock::short_date(locale, time));
    view! { <Chart days first_day last_day /> }
}

#[component]
fn ScoreTable(
    title: &'static str,
    subject: &'static str,
    rows: Vec<(String, Score)>,
) -> impl IntoView {
    let locale = use_locale();
    let heads = [
        subject,
        message!(locale, stats.wins),
        message!(locale, play.draws),
        message!(locale, stats.losses),
    ];
    let row = |(name, Score { you, draws, them })| {
        view! { <tr><th scope="row">{name}</th> <td>{you}</td> <td>{draws}</td> <td>{them}</td></tr> }
    };
    view! {
        <Card title>
            <table>
                <thead><tr>{heads.map(|head| view! { <th scope="col">{head}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </Card>
    }
}
