//! Which language the page is in, and telling the server.

use js_sys::Reflect;
use leptos::prelude::{document, window};
use noughts_catalogue::{Locale, languages};

use super::page;

const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// Settles on the chosen language, else the one that the server rendered, else the browser's.
pub fn adopt(chosen: Option<Locale>, rendered: Option<Locale>) -> Locale {
    let locale = chosen.or(rendered).unwrap_or_else(|| {
        let tags = window().navigator().languages();
        languages::best(tags.iter().filter_map(|tag| tag.as_string()))
    });
    _ = page::root().set_attribute("lang", languages::code(locale));
    if let Ok(Some(link)) = document().query_selector("link[rel=manifest]") {
        let path = ["/manifest.webmanifest?", languages::code(locale)].concat();
        _ = link.set_attribute("href", &path);
    }

    // With no choice, there is no cookie.
    let (value, seconds) =
        chosen.map_or(("", 0), |locale| (languages::code(locale), COOKIE_SECONDS));
    let cookie = format!(
        "{}={value}; Max-Age={seconds}; Path=/; SameSite=Lax",
        languages::COOKIE
    );
    _ = Reflect::set(&document(), &"cookie".into(), &cookie.into());
    locale
}

/// With its digits grouped, such as "549,946".
pub fn number(locale: Locale, number: u32) -> String {
    js_sys::Number::from(number)
        .to_locale_string(languages::code(locale))
        .into()
}
