use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_catalogue::{names, use_locale, variants};
use noughts_rules::Variant;

use super::frame::Document;
use crate::components::{Card, Example, Key, KeyList, LinkButton};

#[component]
pub fn HelpPage() -> impl IntoView {
    let locale = use_locale();
    let level = |(rival, _)| {
        let name = variants::rival(locale, Variant::Classic, rival);
        let about = variants::rival_description(locale, Variant::Classic, rival);
        view! { <li><b>{name}</b> " " <small>{about}</small></li> }
    };
    let levels = names::rivals().map(level).collect_view();
    let keys = [
        &Key::PLAYING[..],
        &[Key::Jump, Key::Undo, Key::Hint, Key::Steps],
        &Key::EVERYWHERE,
    ]
    .concat();
    view! {
        <Document heading=td_string!(locale, help.title)>
            <Card title=td_string!(locale, rules.classic_title)>
                <p>{td_string!(locale, help.classic)}</p>
                <div class="figures">
                    <Figure game="3x3 a1 b1 b2 c1 c3" caption=td_string!(locale, help.line) />
                    <Figure game="3x3 a1 b1 c1 b2 a2 c2 b3 a3 c3" caption=td_string!(locale, help.full) />
                </div>
                <p>{td_string!(locale, help.larger)}</p>
            </Card>
            <Card title=td_string!(locale, rules.extended_title)>
                <p>{td_string!(locale, help.extended)}</p>
                <div class="figures">
                    <Figure game="3x3e a1 b2 b1 c3 a3 c2" caption=td_string!(locale, help.dotted) />
                    <Figure game="3x3e a1 b2 b1 c3 a3 c2 c1" caption=td_string!(locale, help.vanished) />
                </div>
                <p>{td_string!(locale, help.endless)}</p>
            </Card>
            <Card title=td_string!(locale, ultimate.title)>
                <p>{td_string!(locale, ultimate.about)}</p>
                <div class="figures">
                    <Figure game="ultimate e4" caption=td_string!(locale, ultimate.sent) />
                    <Figure game="ultimate e4 e2 e6 e8 e5" caption=td_string!(locale, ultimate.free) />
                </div>
                <p>{td_string!(locale, ultimate.closing)}</p>
                <LinkButton to="/play?rules=ultimate" icon="play" label=td_string!(locale, action.play) />
            </Card>
            <Card title=td_string!(locale, help.levels)>
                <ul class="rows">{levels}</ul>
                <div class="figures">
                    <Figure game="3x3 a1 b2 b1 c1" caption=td_string!(locale, help.block) />
                    <Figure game="3x3 a1 b1 b2 c3 a3" caption=td_string!(locale, help.fork) />
                </div>
            </Card>
            <Card title=td_string!(locale, help.learning)>
                <p>{td_string!(locale, help.hints)}</p>
                <p>{td_string!(locale, help.win_in)}</p>
                <LinkButton to="/learn" icon="book" label=td_string!(locale, learn.lessons) />
                <LinkButton to="/review" icon="search" label=td_string!(locale, review.empty_board) />
            </Card>
            <Card title=td_string!(locale, stats.puzzles)>
                <p>{td_string!(locale, help.puzzles)}</p>
                <p><b>{td_string!(locale, rush.title)}</b> " · " {td_string!(locale, rush.rules)}</p>
            </Card>
            <Card title=td_string!(locale, keys.title)><KeyList keys /></Card>
        </Document>
    }
}

/// The caption says all that the picture shows.
#[component]
fn Figure(game: &'static str, caption: &'static str) -> impl IntoView {
    view! { <figure><Example game class="example" /> <figcaption>{caption}</figcaption></figure> }
}
