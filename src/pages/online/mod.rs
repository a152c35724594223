//! Playing a friend over the network.

mod actions;
mod invitation;
mod line;
mod lobby;
mod seats;
mod table;

use leptos::prelude::*;
use noughts_catalogue::online;
use noughts_protocol::{Code, Name, Refusal, Snapshot, Status};
use noughts_rules::Mark;

use self::line::Line;
pub use self::lobby::lobby;
use super::error::error_page;
use crate::{
    announcer::Announcer,
    browser::{effect, form},
    components::{Document, Icon},
    html::html,
    navigator::Navigator,
    preferences::Preferences,
    reactive::memo,
    text::{locale, t},
};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Connecting,
    Unknown,
    Cancelled,
    Inviting,
    Invited,
    /// With the visitor's role, which changes the whole table.
    Table(Option<Mark>),
}

impl Stage {
    fn of(snapshot: &Snapshot) -> Stage {
        let is_open = snapshot.room.free_seat().is_some();
        match snapshot.you() {
            Some(_) if is_open => Stage::Inviting,
            None if is_open && snapshot.room.is_closed() => Stage::Cancelled,
            None if is_open => Stage::Invited,
            you => Stage::Table(you),
        }
    }
}

pub fn room(code: &str) -> AnyView {
    let code: Code = match code.parse() {
        Ok(code) => code,
        Err(error) => return no_game(online::bad_code(locale(), error)),
    };
    let is_unknown = SharedValue::new_str(|| refusal_on_server() == Some(Refusal::UnknownCode));
    let is_unknown = is_unknown.into_inner();
    let line = Line::new();
    let navigator = expect_context::<Navigator>();
    let stage = memo(
        move |_| match line.shown(|snapshot| Some(Stage::of(snapshot))) {
            _ if line.is_unknown() => Stage::Unknown,
            Some(stage) => stage,
            None if is_unknown => Stage::Unknown,
            None => Stage::Connecting,
        },
    );
    effect(move || {
        if stage.get() == Stage::Unknown {
            seats::mark_missing(code);
        }
    });
    effect(move || {
        if !is_unknown {
            untrack(|| line.connect(seats::pass_for(code)));
        }
    });
    effect(move || {
        if line.has_left.get() {
            navigator.go("/online".to_owned());
        }
    });
    let page = move || {
        let stage = stage.get();
        untrack(|| match stage {
            Stage::Connecting => connecting(line),
            Stage::Unknown => no_game(t!(online.unknown).to_owned()),
            Stage::Cancelled => no_game(t!(online.cancelled).to_owned()),
            Stage::Inviting => invitation::inviting(line, code),
            Stage::Invited => invitation::invited(line),
            Stage::Table(you) => table::table(line, you),
        })
    };
    html! { {page} }
}

/// The server has looked the game up before rendering, which also gives the link its preview.
#[cfg(feature = "ssr")]
fn refusal_on_server() -> Option<Refusal> {
    let request = use_context::<axum::http::request::Parts>()?;
    let crate::server::Lookup(found) = request.extensions.get()?;
    if let Ok(room) = found {
        let rules = noughts_catalogue::names::rules(locale(), room.game().rules());
        crate::envelope::describe(|| [online::invitation(locale(), room), rules].join(" · "));
    }
    found.as_ref().err().copied()
}

#[cfg(not(feature = "ssr"))]
fn refusal_on_server() -> Option<Refusal> {
    None
}

fn no_game(cause: String) -> AnyView {
    error_page(
        404,
        t!(online.no_game),
        cause,
        ("/online", t!(online.title)),
    )
}

fn connecting(line: Line) -> AnyView {
    html! {
        <Document heading=t!(online.title) narrow=true>
            <div class="card">
                <Trouble line />
                <a class="button quiet" href="/play"><Icon name="robot" /> {t!(online.instead)}</a>
            </div>
        </Document>
    }
}

/// Shows and says what is wrong with the connection, on a page with no board.
#[component]
fn Trouble(line: Line) -> AnyView {
    let words = memo(move |_| line.trouble());
    let announcer = expect_context::<Announcer>();
    effect(move || {
        if let Some(words) = words
            .get()
            .filter(|_| untrack(|| line.status()) != Status::Connecting)
        {
            announcer.say(words.to_owned());
        }
    });
    html! {
        <p class="warning" hidden=move || words.get().is_none()>{move || words.get()}</p>
        <p class="warning" hidden=move || !line.is_seat_unsaved.get()>{t!(online.seat_unsaved)}</p>
    }
}

/// Starts with the name that was given last time.
#[component]
fn NameField() -> AnyView {
    let preferences = expect_context::<Preferences>();
    effect(move || {
        if let Some(field) = form::field_named("player").filter(|field| field.value().is_empty()) {
            field.set_value(&preferences.peek().online_name);
        }
    });
    html! {
        <label class="text-field">
            {t!(online.name)}
            <input type="text" name="player" autocomplete="nickname" maxlength=Name::MAX_LETTERS.to_string() />
        </label>
    }
}

fn given_name(preferences: Preferences) -> Name {
    let name = Name::new(
        &form::field_named("player")
            .map(|field| field.value())
            .unwrap_or_default(),
    );
    preferences.change(|settings| name.as_str().clone_into(&mut settings.online_name));
    name
}
