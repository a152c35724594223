//! A game with a free seat, as its maker and as a visitor see it.

use leptos::{ev::SubmitEvent, prelude::*};
use noughts_catalogue::{names, online};
use noughts_protocol::{Code, Deed, Name};
use noughts_rules::{CellSet, Mark};

use super::{NameField, Trouble, given_name, line::Line};
use crate::{
    announcer::Announcer,
    browser::{sharing, socket},
    components::{ActionButton, BoardArt, Document, Icon, Picture, Sharing},
    html::html,
    preferences::Preferences,
    reactive::memo,
    text::{locale, t},
};

pub fn inviting(line: Line, code: Code) -> AnyView {
    let link = sharing::link(&code.path());
    // Letter by letter, or it would be read as a word and a number.
    let spelt = code
        .as_str()
        .chars()
        .flat_map(|letter| [letter, ' '])
        .collect::<String>();
    let news = t!(online.waiting_with, code = spelt.trim_end());
    html! {
        <Document heading=t!(online.title) narrow=true>
            {announce(news)}
            <section class="card invitation">
                <h2>{t!(online.waiting)}</h2>
                <p>{t!(online.send)}</p>
                <Sharing label=t!(share.link) text=Callback::new(move |()| link.clone()) />
                <img src=code.qr_path(socket::is_secure()) alt=t!(online.qr) width="176" height="176" />
                <p>{t!(online.code)} " " <b class="code">{code.grouped()}</b></p>
                <Trouble line />
            </section>
            <section class="card">
                {terms(line, line.shown(|snapshot| snapshot.you()))}
                <ActionButton class="button quiet" icon="close" label=t!(online.cancel) on_press=Callback::new(move |()| line.act(Deed::Leave)) />
            </section>
        </Document>
    }
}

pub fn invited(line: Line) -> AnyView {
    let preferences = expect_context::<Preferences>();
    let heading = line.shown(|snapshot| online::invitation(locale(), &snapshot.room));
    let picture = line.shown(|snapshot| Picture::of(snapshot.room.game(), CellSet::EMPTY));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        line.act(Deed::Join(given_name(preferences)));
    };
    html! {
        <Document heading=t!(online.title) narrow=true>
            {announce(heading.clone())}
            <section class="card invitation">
                <h2>{heading}</h2>
                <BoardArt picture class="preview" />
                {terms(line, line.shown(|snapshot| snapshot.room.free_seat()))}
                <form class="fields" on:submit=on_submit>
                    <NameField />
                    <button type="submit" class="button primary" aria-disabled=move || (!line.can(&Deed::Join(Name::default()))).then_some("true")>
                        <Icon name="play" />
                        {t!(online.join)}
                    </button>
                </form>
                <Trouble line />
            </section>
        </Document>
    }
}

fn announce(words: String) -> Option<AnyView> {
    expect_context::<Announcer>().follow(memo(move |_| (0, words.clone())));
    None
}

/// The rules, and the place of the visitor with this mark in them.
fn terms(line: Line, you: Option<Mark>) -> Option<AnyView> {
    let (you, (rules, first)) = (
        you?,
        line.shown(|snapshot| Some((snapshot.room.game().rules(), snapshot.room.game().first())))?,
    );
    let mark = names::mark(locale(), you);
    let part = match first == you {
        true => t!(online.you_first, mark),
        false => t!(online.you_second, mark),
    };
    Some(html! {
        <p><b>{names::rules(locale(), rules)}</b> "." " " {names::rules_about(locale(), rules)} " " {part}</p>
    })
}
