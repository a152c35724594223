//! Looks an online game up before its page is rendered, for the status and the link's preview.

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use noughts_rooms::Rooms;

use crate::pages::Lookup;

pub async fn look_up(State(rooms): State<Rooms>, request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    let code = head.uri.path().trim_end_matches('/').strip_prefix("/g/");
    if let Some(Ok(code)) = code.map(str::parse) {
        let found = rooms.look_up(&head, code).await;
        head.extensions.insert(Lookup(found));
    }
    next.run(Request::from_parts(head, body)).await
}
