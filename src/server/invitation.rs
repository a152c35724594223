//! Looks an online game up before its page is rendered, for the status and the link's preview.

use axum::{
    extract::{Request, State},
    middleware::Next,
    response::Response,
};
use noughts_protocol::{Refusal, Room};
use noughts_rooms::Rooms;

use crate::routes::ROOM_PREFIX;

#[derive(Clone)]
pub struct Lookup(pub Result<Room, Refusal>);

pub async fn look_up(State(rooms): State<Rooms>, request: Request, next: Next) -> Response {
    let (mut head, body) = request.into_parts();
    if let Some(Ok(code)) = head.uri.path().strip_prefix(ROOM_PREFIX).map(str::parse) {
        let found = rooms.look_up(&head, code).await;
        head.extensions.insert(Lookup(found));
    }
    next.run(Request::from_parts(head, body)).await
}
