use leptos::prelude::*;
use noughts_games::{DEFAULT_RULES, Variant};
use noughts_presentation::{names, variants, variants::Help};
use noughts_words::{message, use_locale};

use super::frame::Document;
use crate::components::{Card, Example, Key, KeyList, LinkButton};

#[component]
pub fn HelpPage() -> impl IntoView {
    let locale = use_locale();
    let level = |(level, _)| {
        let name = variants::opponent(locale, DEFAULT_RULES, level);
        let about = variants::level_description(locale, DEFAULT_RULES, level);
        view! { <li><b>{name}</b> " " <small>{about}</small></li> }
    };
    let levels = names::opponents().map(level).collect_view();
    let keys = [
        &Key::PLAYING[..],
        &[Key::Jump, Key::Undo, Key::Hint, Key::Steps],
        &Key::EVERYWHERE,
    ]
    .concat();
    view! {
        <Document heading=message!(locale, help.title)>
            {Variant::ALL.map(|variant| view! { <GameCard variant /> }).collect_view()}
            <Card title=message!(locale, help.levels)>
                <ul class="rows">{levels}</ul>
                <div class="figures">
                    <Figure game="3x3 a1 b2 b1 c1" caption=message!(locale, help.block) />
                    <Figure game="3x3 a1 b1 b2 c3 a3" caption=message!(locale, help.fork) />
                </div>
            </Card>
            <Card title=message!(locale, help.learning)>
                <p>{message!(locale, help.hints)}</p>
                <p>{message!(locale, help.win_in)}</p>
                <LinkButton to="/learn" icon="book" label=message!(locale, learn.lessons) />
                <LinkButton to="/review" icon="search" label=message!(locale, review.empty_board) />
            </Card>
            <Card title=message!(locale, stats.puzzles)>
                <p>{message!(locale, help.puzzles)}</p>
                <p><b>{message!(locale, rush.title)}</b> " · " {message!(locale, rush.rules)}</p>
            </Card>
            <Card title=message!(locale, keys.title)><KeyList keys /></Card>
        </Document>
    }
}

#[component]
fn GameCard(variant: Variant) -> impl IntoView {
    let (locale, rules) = (use_locale(), variant.usual_rules());
    let words = variants::words(rules);
    let Help {
        opening,
        figures,
        closing,
    } = words.help(locale);
    let play = (!rules.offers().sizes).then(|| {
        view! { <LinkButton to=format!("/play?rules={rules}") icon="play" label=message!(locale, action.play) /> }
    });
    view! {
        <Card title=words.title(locale) attr:id=variant.name() attr:tabindex="-1">
            <p>{opening}</p>
            <div class="figures">
                {figures.map(|(game, caption)| view! { <Figure game caption /> }).collect_view()}
            </div>
            <p>{closing}</p>
            {play}
        </Card>
    }
}

/// The caption says all that the picture shows.
#[component]
fn Figure(game: &'static str, caption: &'static str) -> impl IntoView {
    view! { <figure><Example game class="example" /> <figcaption>{caption}</figcaption></figure> }
}
