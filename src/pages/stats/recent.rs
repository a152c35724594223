use leptos::prelude::*;
use noughts_presentation::{names, variants};
use noughts_saves::{GameRecord, Verdict};
use noughts_words::{Locale, message, use_locale};

use crate::{
    browser::clock,
    components::{Card, Icon},
    site,
};

/// Few enough that a phone shows a ladder under them.
const SHOWN: usize = 3;
const FOLDED_AWAY: usize = 7;

/// `all` come oldest first.
pub fn recent_games(locale: Locale, all: &[GameRecord]) -> impl IntoView + use<> {
    let list = |skipped, count| {
        let games = all.iter().rev().skip(skipped).take(count);
        let rows = games.map(|game| view! { <RecentGame game=game.clone() /> });
        view! { <ul class="rows recent">{rows.collect_view()}</ul> }
    };
    let earlier = (all.len() > SHOWN).then(|| {
        view! {
            <details class="fold">
                <summary><span>{message!(locale, stats.earlier)}</span> <Icon name="down" /></summary>
                {list(SHOWN, FOLDED_AWAY)}
            </details>
        }
    });
    let latest = list(0, SHOWN);
    view! { <Card title=message!(locale, stats.recent)><div>{latest} {earlier}</div></Card> }
}

#[component]
fn RecentGame(game: GameRecord) -> impl IntoView {
    let (locale, aids) = (use_locale(), game.aids());
    let verdict = match game.verdict {
        Verdict::Win => message!(locale, stats.win),
        Verdict::Draw => message!(locale, stats.draw),
        Verdict::Loss => message!(locale, stats.loss),
    };
    let name = match game.level {
        None if game.is_online() => message!(locale, home.far_friend),
        None => message!(locale, home.friend),
        Some(level) => variants::opponent(locale, game.rules, level),
    };
    let (rules, date) = (
        names::rules(locale, game.rules),
        clock::short_date(locale, game.at()),
    );
    let mut details = vec![rules.as_str(), date.as_str()];
    details.extend(aids.undo.then_some(message!(locale, stats.with_undo)));
    details.extend(aids.hints.then_some(message!(locale, stats.with_hints)));
    details.extend(aids.shared.then_some(message!(locale, stats.from_link)));
    view! {
        <li>
            <a href=site::url(&game.review().to_string())>
                <span><b>{name}</b> " " <small>{details.join(" · ")}</small></span> " "
                <span class=format!("badge {}", game.verdict.name())>{verdict}</span>
            </a>
        </li>
    }
}
