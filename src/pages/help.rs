use leptos::prelude::*;
use noughts_catalogue::names;

use crate::{
    components::{BoardArt, Card, Document, KeyList, LinkButton, Picture},
    html::{each, html},
    text::{locale, t},
};

pub fn help() -> AnyView {
    let level = |(level, _)| {
        html! {
            <li>
                <b>{names::level_in_full(locale(), level)}</b>
                " "
                <small>{names::level_description(locale(), level)}</small>
            </li>
        }
    };
    html! {
        <Document heading=t!(help.title)>
            <Card title=t!(rules.classic_title)>
                <p>{t!(help.classic)}</p>
                {figures([
                    ("3x3 a1 b1 b2 c1 c3", t!(help.line)),
                    ("3x3 a1 b1 c1 b2 a2 c2 b3 a3 c3", t!(help.full)),
                ])}
                <p>{t!(help.larger)}</p>
            </Card>
            <Card title=t!(rules.extended_title)>
                <p>{t!(help.extended)}</p>
                {figures([
                    ("3x3e a1 b2 b1 c3 a3 c2", t!(help.dotted)),
                    ("3x3e a1 b2 b1 c3 a3 c2 c1", t!(help.vanished)),
                ])}
                <p>{t!(help.endless)}</p>
            </Card>
            <Card title=t!(help.levels)>
                <ul class="rows">{each(names::opponents().map(level))}</ul>
                {figures([
                    ("3x3 a1 b2 b1 c1", t!(help.block)),
                    ("3x3 a1 b1 b2 c3 a3", t!(help.fork)),
                ])}
            </Card>
            <Card title=t!(help.learning)>
                <p>{t!(help.hints)}</p>
                <p>{t!(help.win_in)}</p>
                <LinkButton to="/review".to_owned() icon="search" label=t!(review.empty_board) />
            </Card>
            <Card title=t!(stats.puzzles)>
                <p>{t!(help.puzzles)}</p>
                <p><b>{t!(rush.title)}</b> " · " {t!(rush.rules)}</p>
            </Card>
            <Card title=t!(keys.title)><KeyList /></Card>
        </Document>
    }
}

/// Games in notation, each with a caption that says all that it shows.
fn figures(games: [(&str, &'static str); 2]) -> AnyView {
    let figure = |(game, caption): (&str, &str)| {
        html! {
            <figure>
                <BoardArt picture=Picture::example(game) class="example" />
                <figcaption>{caption}</figcaption>
            </figure>
        }
    };
    html! { <div class="figures">{each(games.map(figure))}</div> }
}
