use leptos::prelude::*;
use noughts_catalogue::names;
use noughts_engine::Level;
use noughts_game::Score;
use noughts_saves::{Feat, GameRecord, PuzzleRecord, PuzzleStatistics, Statistics, Verdict};

use crate::{
    browser::clock,
    components::{Card, Chart, Icon, counters},
    html::{each, html},
    text::{locale, t},
};

const CHART_DAYS: u8 = 14;
const RECENT_GAMES: usize = 10;

/// Streaks and feats come from `all`, since a game that is filtered out can still end a streak.
pub fn cards(shown: &[&GameRecord], all: &[GameRecord]) -> AnyView {
    let overall = Statistics::of(&mut all.iter());
    let Statistics {
        total,
        by_level,
        by_rules,
        ..
    } = Statistics::of(&mut shown.iter().copied());
    let by_level = by_level
        .into_iter()
        .map(|(level, score)| (opponent(level).to_owned(), score));
    let by_rules = by_rules
        .into_iter()
        .map(|(rules, score)| (names::rules(locale(), rules), score));
    let results = [
        (t!(stats.wins), total.you),
        (t!(play.draws), total.draws),
        (t!(stats.losses), total.them),
    ];
    let streaks = [
        (t!(stats.streak), overall.streak.current),
        (t!(stats.best_streak), overall.streak.best),
    ];
    let feats = names::opponents().map(|(level, _)| feat(level, overall.feat(level)));
    let recent = shown
        .iter()
        .rev()
        .take(RECENT_GAMES)
        .map(|game| recent_game(game));

    let card = |title, content: AnyView| html! { <Card title>{content}</Card> };
    each([
        card(
            t!(stats.results),
            html! { {counts(&results)} {counts(&streaks)} <small>{t!(stats.streak_about)}</small> },
        ),
        card(t!(stats.chart), chart(shown)),
        card(
            t!(help.levels),
            html! { <ul class="rows feats">{each(feats)}</ul> },
        ),
        card(
            t!(stats.by_level),
            table(t!(home.opponent), by_level.collect()),
        ),
        card(
            t!(stats.by_board),
            table(t!(home.board), by_rules.collect()),
        ),
        card(
            t!(stats.recent),
            html! { <ul class="rows recent">{each(recent)}</ul> },
        ),
    ])
}

fn opponent(level: Option<Level>) -> &'static str {
    level.map_or(t!(stats.friends), |level| names::opponent(locale(), level))
}

fn counts(counts: &[(&'static str, u32)]) -> AnyView {
    let figures: Vec<_> = counts
        .iter()
        .map(|&(label, count)| (label, count.to_string()))
        .collect();
    counters("", &figures)
}

pub fn puzzles(records: &[PuzzleRecord]) -> AnyView {
    let all = PuzzleStatistics::of(records, clock::today());
    let daily = [
        (t!(rush.score), all.solved.len() as u32),
        (t!(stats.streak), all.streak.current),
        (t!(stats.best_streak), all.streak.best),
    ];
    let rush = [
        (t!(stats.best_timed), all.best_timed.unwrap_or(0)),
        (t!(stats.best_untimed), all.best_untimed.unwrap_or(0)),
    ];
    html! { <Card title=t!(stats.puzzles)>{counts(&daily)} {counts(&rush)}</Card> }
}

fn chart(games: &[&GameRecord]) -> AnyView {
    let midnights: Vec<u64> = (0..CHART_DAYS).rev().map(clock::midnight).collect();
    let mut days = vec![Score::default(); midnights.len()];
    let now = clock::now();
    for game in games.iter().filter(|game| game.at() <= now) {
        if let Some(day) = midnights
            .iter()
            .rposition(|&midnight| midnight <= game.at())
        {
            game.count_in(&mut days[day]);
        }
    }
    let [first_day, last_day] = [midnights[0], now].map(|time| clock::short_date(locale(), time));
    html! { <Chart days first_day last_day /> }
}

fn feat(level: Level, feat: Option<Feat>) -> AnyView {
    let (class, icon, words) = match feat {
        Some(Feat::Beaten) => ("badge win", "trophy", t!(stats.beaten)),
        Some(Feat::Held) => ("badge draw", "equal", t!(stats.held)),
        None => ("badge", "dash", t!(stats.not_yet)),
    };
    html! {
        <li>
            <b>{names::opponent(locale(), level)}</b>
            " "
            <span class=class><Icon name=icon /> {words}</span>
        </li>
    }
}

fn table(subject: &'static str, rows: Vec<(String, Score)>) -> AnyView {
    let heads = [subject, t!(stats.wins), t!(play.draws), t!(stats.losses)];
    let row = |(name, Score { you, draws, them }): (String, Score)| {
        let cells = [you, draws, them].map(|count| html! { <td>{count.to_string()}</td> });
        html! { <tr><th scope="row">{name}</th> {each(cells)}</tr> }
    };
    html! {
        <table>
            <thead><tr>{each(heads.map(|head| html! { <th scope="col">{head}</th> }))}</tr></thead>
            <tbody>{each(rows.into_iter().map(row))}</tbody>
        </table>
    }
}

fn recent_game(game: &GameRecord) -> AnyView {
    let verdict = match game.verdict {
        Verdict::Win => t!(stats.win),
        Verdict::Draw => t!(stats.draw),
        Verdict::Loss => t!(stats.loss),
    };
    let name = match game.level {
        None if game.is_online() => t!(home.online),
        None => t!(home.friend),
        level => opponent(level),
    };
    let aids = game.aids();
    let mut details = vec![
        names::rules(locale(), game.rules),
        clock::short_date(locale(), game.at()),
    ];
    for (used, words) in [
        (aids.undo, t!(stats.with_undo)),
        (aids.hints, t!(stats.with_hints)),
        (aids.shared, t!(stats.from_link)),
    ] {
        details.extend(used.then(|| words.to_owned()));
    }
    html! {
        <li>
            <a href=game.review().to_string()>
                <span><b>{name}</b> " " <small>{details.join(" · ")}</small></span>
                " "
                <span class=["badge ", game.verdict.name()].concat()>{verdict}</span>
            </a>
        </li>
    }
}
