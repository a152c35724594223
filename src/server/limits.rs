//! Bounds on each request. Those on its head as a whole are in `connections`.

use std::time::Duration;

use axum::{
    body::HttpBody,
    extract::{Request, State},
    http::StatusCode,
    middleware::Next,
    response::{IntoResponse, Response},
};
use noughts_rules::MAX_NOTATION_BYTES;

/// Leaves a page to explain a list of moves that is only somewhat too long.
const MAX_ADDRESS_BYTES: usize = 2 * MAX_NOTATION_BYTES;
/// No route reads a body.
const MAX_BODY_BYTES: u64 = 1024;

pub async fn enforce(State(timeout): State<Duration>, request: Request, next: Next) -> Response {
    let address = request.uri().path_and_query();
    if address.is_some_and(|address| address.as_str().len() > MAX_ADDRESS_BYTES) {
        let cause = format!("the address is longer than {MAX_ADDRESS_BYTES} bytes\n");
        return (StatusCode::URI_TOO_LONG, cause).into_response();
    }
    if request.body().size_hint().lower() > MAX_BODY_BYTES {
        let cause = format!("the body is longer than {MAX_BODY_BYTES} bytes\n");
        return (StatusCode::PAYLOAD_TOO_LARGE, cause).into_response();
    }
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let answer = tokio::time::timeout(timeout, next.run(request)).await;
    let response = answer.unwrap_or_else(|_| {
        tracing::warn!(path = uri.path(), "a request timed out");
        (
            StatusCode::SERVICE_UNAVAILABLE,
            "the server took too long\n",
        )
            .into_response()
    });
    // Not the query, which may hold players' names.
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), "answered");
    response
}
