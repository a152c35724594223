//! Headers that limit what a page may do.

use axum::{
    http::{HeaderValue, header},
    response::Response,
};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_axum::ResponseOptions;

/// Runs as each page is rendered, when its nonce is known.
pub fn set_page_headers() {
    let (Some(nonce), Some(response)) = (use_nonce(), use_context::<ResponseOptions>()) else {
        return;
    };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; \
         frame-ancestors 'none'"
    );
    if let Ok(policy) = policy.parse() {
        response.insert_header(header::CONTENT_SECURITY_POLICY, policy);
    }
    // A page names the assets of one build.
    response.insert_header(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response.append_header(
        header::VARY,
        HeaderValue::from_static("Accept-Language, Cookie"),
    );
}

pub async fn add_common_headers(mut response: Response) -> Response {
    response.headers_mut().extend([
        (
            header::X_CONTENT_TYPE_OPTIONS,
            HeaderValue::from_static("nosniff"),
        ),
        (
            header::REFERRER_POLICY,
            HeaderValue::from_static("same-origin"),
        ),
    ]);
    response
}
