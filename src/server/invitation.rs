//! Looks an online game or a tournament up before its page is rendered, for the status and the link's preview.

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use noughts_presentation::{names, online};
use noughts_server::{
    request,
    rooms::{Found, Rooms},
};
use noughts_words::{Locale, message};

use crate::{pages::Lookup, site};

pub async fn look_up(State(rooms): State<Rooms>, request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    let path = site::address(head.uri.path())
        .unwrap_or_default()
        .trim_end_matches('/');
    let code = path.strip_prefix("/g/").or(path.strip_prefix("/t/"));
    if let Some(Ok(code)) = code.map(str::parse) {
        let locale = request::locale(&head.headers);
        let found = rooms
            .find(&head, code)
            .await
            .map(|found| describe(locale, &found));
        head.extensions.insert(Lookup(found));
    }
    next.run(Request::from_parts(head, body)).await
}

fn describe(locale: Locale, found: &Found) -> String {
    let (what, rules) = match found {
        Found::Game(room) => (online::invitation(locale, room), room.game.rules()),
        Found::Tournament(regulations) => (
            message!(locale, arena.invited).to_owned(),
            regulations.rules,
        ),
    };
    [what, names::rules(locale, rules)].join(" · ")
}
