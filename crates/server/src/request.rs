//! What a request's headers say of its sender.

use axum::http::{HeaderMap, HeaderName, header};
use headers::{Cookie, HeaderMapExt};
use noughts_words::{Locale, languages};

/// The language chosen in Settings, else the browser's favourite.
pub fn locale(request: &HeaderMap) -> Locale {
    let cookies = request.typed_get::<Cookie>();
    let chosen = cookies.and_then(|it| languages::named(it.get(languages::COOKIE)?));
    let accepted = Some(text(request, header::ACCEPT_LANGUAGE));
    chosen.unwrap_or_else(|| languages::best(negotiator::preferred_languages(accepted, None)))
}

/// The sender's favourite of these. A tie goes to the earlier one.
pub fn encoding(request: &HeaderMap, offered: &[&str]) -> Option<String> {
    let accepted = Some(text(request, header::ACCEPT_ENCODING));
    let encodings = negotiator::preferred_encodings(accepted, Some(offered), Some(offered));
    encodings.into_iter().next()
}

fn text(request: &HeaderMap, name: HeaderName) -> &str {
    (request.get(name).and_then(|it| it.to_str().ok())).unwrap_or_default()
}

/// Where the sender found the site. A false header misleads only its own sender.
pub fn origin(request: &HeaderMap) -> Option<String> {
    let is_secure = request
        .get("x-forwarded-proto")
        .is_some_and(|it| it == "https");
    let scheme = if is_secure { "https" } else { "http" };
    Some(format!("{scheme}://{}", crate::rooms::host(request)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request<const N: usize>(headers: [(HeaderName, &str); N]) -> HeaderMap {
        HeaderMap::from_iter(headers.map(|(name, value)| (name, value.parse().unwrap())))
    }

    #[test]
    fn a_choice_comes_before_the_browsers_weighted_preference() {
        for (cookies, accepted, expected) in [
            ("", "", "en"),
            ("", "ko, *;q=0.1", "en"),
            ("", "zh-Hans-CN", "zh"),
            ("", "de, en", "de"),
            ("", "pt-BR,pt;q=0.9,en;q=0.8", "pt"),
            ("", "nl, en;q=0.3, FR-ca; q=0.7", "fr"),
            ("", "de;q=0, es;q=NaN, ;;", "en"),
            ("a=b; noughts-language=es", "de", "es"),
            ("noughts-language=xx", "de", "de"),
        ] {
            let headers = [
                (header::COOKIE, cookies),
                (header::ACCEPT_LANGUAGE, accepted),
            ];
            assert_eq!(
                locale(&request(headers)).to_string(),
                expected,
                "{accepted}"
            );
        }
    }

    #[test]
    fn brotli_is_sent_unless_the_browser_prefers_something_else() {
        for (accepted, expected) in [
            ("gzip, deflate, br, zstd", Some("br")),
            ("GZIP, br;q=0", Some("gzip")),
            ("br;q=0.5, gzip", Some("gzip")),
            ("identity", None),
            ("", None),
        ] {
            let request = request([(header::ACCEPT_ENCODING, accepted)]);
            assert_eq!(encoding(&request, &["br", "gzip"]).as_deref(), expected);
        }
    }
}
