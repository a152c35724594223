//! A game with a free seat, as its maker and as a visitor see it.

use leptos::{ev::SubmitEvent, prelude::*};
use noughts_board::CellSet;
use noughts_online::{Code, Deed, Name};
use noughts_play::Picture;
use noughts_presentation::{names, online, phrases};
use noughts_words::message;

use super::{
    arrival::use_is_in_view,
    fields::{NameField, Trouble, given_name},
    qr_code::QrCode,
};
use crate::{
    browser::{sharing, wake_lock::keep_screen_on},
    components::{ActionButton, BoardArt, Icon, Sharing, aria_disabled},
    game::online::OnlineState,
    pages::frame::Document,
};

#[component]
pub fn Inviting(state: OnlineState, code: Code) -> impl IntoView {
    let locale = state.locale;
    let is_in_view = use_is_in_view();
    keep_screen_on(move || is_in_view.get());
    // Letter by letter, or it would be read as a word and a number.
    let spelt: String = code.as_str().chars().flat_map(|it| [it, ' ']).collect();
    let news = (
        0,
        message!(locale, online.waiting_with, code = spelt.trim_end()),
    );
    view! {
        <Document heading=message!(locale, online.title) class="narrow" news>
            <section class="card invitation">
                <h2>{message!(locale, online.waiting)}</h2>
                <p>{message!(locale, online.send)}</p>
                <Sharing
                    label=message!(locale, share.link)
                    text=move || sharing::link(&code.path())
                    on_copy=move |words| state.services.announcer.say(words)
                />
                <QrCode path=move |is_https| code.qr_path(is_https) />
                <p>{message!(locale, online.code)} " " <b class="code" translate="no">{code.grouped()}</b></p>
                <Trouble state />
            </section>
            <section class="card">
                <Terms state />
                <ActionButton class="button quiet" icon="close" label=message!(locale, online.cancel) on_press=move || state.act(Deed::Leave) />
            </section>
        </Document>
    }
}

#[component]
pub fn Invited(state: OnlineState) -> impl IntoView {
    let (locale, name) = (state.locale, NodeRef::new());
    let room = state.peek(|it| Some(it.snapshot()?.room.clone()))?;
    let (title, picture) = (
        online::invitation(locale, &room),
        Picture::of(&room.game, CellSet::EMPTY),
    );
    let can_join = state.derive(|it| it.can(&Deed::Join(Name::default())));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        state.act(Deed::Join(given_name(state.services, name)));
    };
    Some(view! {
        <Document heading=message!(locale, online.title) class="narrow" news=(0, title.clone())>
            <section class="card invitation">
                <h2>{title}</h2>
                <BoardArt picture class="preview" />
                <Terms state />
                <form class="fields" on:submit=on_submit>
                    <NameField node_ref=name />
                    <button type="submit" class="button primary" aria-disabled=aria_disabled(can_join.into())>
                        <Icon name="play" /> {message!(locale, online.join)}
                    </button>
                </form>
                <Trouble state />
            </section>
        </Document>
    })
}

/// The rules, and the visitor's place in them.
#[component]
fn Terms(state: OnlineState) -> impl IntoView {
    let (locale, snapshot) = (state.locale, state.peek(|it| it.snapshot().cloned())?);
    let (you, game) = (
        snapshot.you().or(snapshot.room.free_seat())?,
        &snapshot.room.game,
    );
    let (mark, rules) = (names::mark(locale, you), game.rules());
    let clock = snapshot
        .room
        .clock
        .map(|time| phrases::sentence(online::clock(locale, Some(time))));
    let part = match game.first() == you {
        true => message!(locale, online.you_first, mark),
        false => message!(locale, online.you_second, mark),
    };
    Some(
        view! { <p><b>{names::rules(locale, rules)}</b> ". " {names::rules_about(locale, rules)} " " {part} " " {clock}</p> },
    )
}
