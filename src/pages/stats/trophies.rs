use leptos::prelude::*;
use noughts_board::Mark;
use noughts_games::Variant;
use noughts_play::address::PlayAddress;
use noughts_presentation::{names, sequel, variants};
use noughts_saves::{Feat, Offer, Statistics};
use noughts_search::Level;
use noughts_words::{Locale, list, message};

use crate::components::{Card, Icon, Ladder, LinkButton};

const FEATS: [Feat; 2] = [Feat::Beaten, Feat::Held];

/// A ladder for each game that has been played.
pub fn trophies(locale: Locale, statistics: &Statistics) -> impl IntoView + use<> {
    let played = Variant::ALL
        .into_iter()
        .filter(|&it| statistics.played(it) > 0);
    let ladders = played
        .map(|it| ladder(locale, statistics, it))
        .collect_view();
    view! {
        <Card title=message!(locale, stats.trophies)>
            <div>{ladders}</div> <small>{message!(locale, stats.trophies_about)}</small>
        </Card>
    }
}

/// It opens on the boards of its trophies, and the way to the next.
fn ladder(locale: Locale, statistics: &Statistics, variant: Variant) -> impl IntoView + use<> {
    let rules = variant.usual_rules();
    let won: Vec<_> = names::opponents()
        .filter_map(|(level, _)| Some((level, statistics.feat(variant, level)?)))
        .collect();
    let levels = |feat| {
        let levels = won.iter().filter(|it| it.1 == feat);
        let names: Vec<_> = levels
            .map(|it| variants::opponent(locale, rules, it.0).to_owned())
            .collect();
        line(locale, Some(feat), names)
    };
    let none = won
        .is_empty()
        .then(|| view! { " " <small>{message!(locale, stats.no_trophy)}</small> });
    let rows = won
        .iter()
        .map(|&(level, best)| row(locale, statistics, variant, level, best));
    let next = statistics.next_level(variant).map(|level| {
        let to = PlayAddress::default().against(rules, level, Mark::X).to_string();
        view! { <LinkButton to icon="play" label=sequel::offer(locale, rules, Offer::Harder(level)) /> }
    });
    view! {
        <details class="fold feats" data-ladder=variant.name()>
            <summary>
                <span><b>{variants::words(rules).name(locale)}</b> {FEATS.map(levels).collect_view()} {none}</span> " "
                <Ladder rungs=statistics.rungs(variant) />
                <Icon name="down" />
            </summary>
            <ul class="rows">{rows.collect_view()}</ul>
            {next}
        </details>
    }
}

fn row(
    locale: Locale,
    statistics: &Statistics,
    variant: Variant,
    level: Level,
    best: Feat,
) -> impl IntoView + use<> {
    let boards = |feat| {
        let boards = statistics
            .boards(variant, level, feat)
            .map(|it| names::rules(locale, it));
        // The badge says what was done on the first line's boards.
        line(locale, (feat != best).then_some(feat), boards.collect())
    };
    let (class, icon) = match best {
        Feat::Beaten => ("badge win", "trophy"),
        Feat::Held => ("badge draw", "equal"),
    };
    view! {
        <li>
            <span><b>{variants::opponent(locale, variant.usual_rules(), level)}</b> {FEATS.map(boards).collect_view()}</span> " "
            <span class=class><Icon name=icon /> {name(locale, best)}</span>
        </li>
    }
}

/// "Beaten: Easy, Smart", unless there is nothing to list.
fn line(locale: Locale, feat: Option<Feat>, items: Vec<String>) -> Option<impl IntoView> {
    let label = feat.map(|feat| format!("{}: ", name(locale, feat)));
    (!items.is_empty()).then(|| view! { " " <small>{label} {list(locale, items)}</small> })
}

fn name(locale: Locale, feat: Feat) -> &'static str {
    match feat {
        Feat::Beaten => message!(locale, stats.beaten),
        Feat::Held => message!(locale, stats.held),
    }
}
