use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::{Locale, names, use_locale};
use noughts_engine::Level;
use noughts_game::Score;
use noughts_puzzles::Date;
use noughts_saves::{Feat, GameRecord, PuzzleRecord, PuzzleStatistics, Statistics, Verdict};

use crate::{
    browser::clock,
    components::{Card, Chart, Counters, Icon},
};

const CHART_DAYS: i32 = 14;
const RECENT_GAMES: usize = 10;

/// Streaks and feats come from `all`, since a game that is filtered out can still end a streak.
#[component]
pub fn GameFigures(all: Vec<GameRecord>, clean_only: bool) -> impl IntoView {
    let locale = use_locale();
    let shown: Vec<_> = all
        .iter()
        .filter(|it| !clean_only || it.aids().is_clean())
        .collect();
    let (overall, chosen) = (
        Statistics::of(&mut all.iter()),
        Statistics::of(&mut shown.iter().copied()),
    );
    let by_level = chosen
        .by_level
        .into_iter()
        .map(move |(it, score)| (opponent(locale, it).to_owned(), score));
    let by_rules = chosen
        .by_rules
        .into_iter()
        .map(move |(it, score)| (names::rules(locale, it), score));
    let results = counts([
        (td_string!(locale, stats.wins), chosen.total.you),
        (td_string!(locale, play.draws), chosen.total.draws),
        (td_string!(locale, stats.losses), chosen.total.them),
    ]);
    let streaks = counts([
        (td_string!(locale, stats.streak), overall.streak.current),
        (td_string!(locale, stats.best_streak), overall.streak.best),
    ]);
    let feats =
        names::opponents().map(|(level, _)| view! { <FeatRow level feat=overall.feat(level) /> });
    let recent = shown
        .iter()
        .rev()
        .take(RECENT_GAMES)
        .map(|&game| view! { <RecentGame game=game.clone() /> });
    let (feats, recent, chart) = (
        feats.collect_view(),
        recent.collect_view(),
        chart(locale, &shown),
    );
    view! {
        <Card title=td_string!(locale, stats.results)>
            {results} {streaks} <small>{td_string!(locale, stats.streak_about)}</small>
        </Card>
        <Card title=td_string!(locale, stats.chart)>{chart}</Card>
        <Card title=td_string!(locale, help.levels)><ul class="rows feats">{feats}</ul></Card>
        <ScoreTable title=td_string!(locale, stats.by_level) subject=td_string!(locale, home.opponent) rows=by_level.collect() />
        <ScoreTable title=td_string!(locale, stats.by_board) subject=td_string!(locale, home.board) rows=by_rules.collect() />
        <Card title=td_string!(locale, stats.recent)><ul class="rows recent">{recent}</ul></Card>
    }
}

#[component]
pub fn PuzzleFigures(records: Vec<PuzzleRecord>, today: Date) -> impl IntoView {
    let (locale, all) = (use_locale(), PuzzleStatistics::of(&records, today));
    let daily = counts([
        (td_string!(locale, rush.score), all.solved.len() as u32),
        (td_string!(locale, stats.streak), all.streak.current),
        (td_string!(locale, stats.best_streak), all.streak.best),
    ]);
    let rush = counts([
        (
            td_string!(locale, stats.best_timed),
            all.best_timed.unwrap_or(0),
        ),
        (
            td_string!(locale, stats.best_untimed),
            all.best_untimed.unwrap_or(0),
        ),
    ]);
    view! { <Card title=td_string!(locale, stats.puzzles)>{daily} {rush}</Card> }
}

fn opponent(locale: Locale, level: Option<Level>) -> &'static str {
    level.map_or(td_string!(locale, stats.friends), |level| {
        names::opponent(locale, level)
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
fn FeatRow(level: Level, feat: Option<Feat>) -> impl IntoView {
    let locale = use_locale();
    let (class, icon, words) = match feat {
        Some(Feat::Beaten) => ("badge win", "trophy", td_string!(locale, stats.beaten)),
        Some(Feat::Held) => ("badge draw", "equal", td_string!(locale, stats.held)),
        None => ("badge", "dash", td_string!(locale, stats.not_yet)),
    };
    view! { <li><b>{names::opponent(locale, level)}</b> " " <span class=class><Icon name=icon /> {words}</span></li> }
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
        td_string!(locale, stats.wins),
        td_string!(locale, play.draws),
        td_string!(locale, stats.losses),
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

#[component]
fn RecentGame(game: GameRecord) -> impl IntoView {
    let (locale, aids) = (use_locale(), game.aids());
    let verdict = match game.verdict {
        Verdict::Win => td_string!(locale, stats.win),
        Verdict::Draw => td_string!(locale, stats.draw),
        Verdict::Loss => td_string!(locale, stats.loss),
    };
    let name = match game.level {
        None if game.is_online() => td_string!(locale, home.online),
        None => td_string!(locale, home.friend),
        level => opponent(locale, level),
    };
    let (rules, date) = (
        names::rules(locale, game.rules),
        clock::short_date(locale, game.at()),
    );
    let mut details = vec![rules.as_str(), date.as_str()];
    details.extend(aids.undo.then_some(td_string!(locale, stats.with_undo)));
    details.extend(aids.hints.then_some(td_string!(locale, stats.with_hints)));
    details.extend(aids.shared.then_some(td_string!(locale, stats.from_link)));
    view! {
        <li>
            <a href=game.review().to_string()>
                <span><b>{name}</b> " " <small>{details.join(" · ")}</small></span> " "
                <span class=format!("badge {}", game.verdict.name())>{verdict}</span>
            </a>
        </li>
    }
}
