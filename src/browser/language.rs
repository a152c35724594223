//! Which language the page is in, and telling the server.

use js_sys::{Intl, Reflect};
use leptos::prelude::{document, window};
use noughts_words::{Locale, languages, phrasebook};

use super::{asset, download, page};
use crate::site;

const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// Settles on the chosen language, else the one that the server rendered, else the browser's.
pub fn choose(chosen: Option<Locale>, rendered: Option<Locale>) -> Locale {
    // With no choice, there is no cookie.
    let (value, seconds) =
        chosen.map_or(("", 0), |locale| (languages::code(locale), COOKIE_SECONDS));
    let cookie = format!(
        "{}={value}; Max-Age={seconds}; Path=/; SameSite=Lax",
        languages::COOKIE
    );
    _ = Reflect::set(&document(), &"cookie".into(), &cookie.into());

    chosen.or(rendered).unwrap_or_else(browsers_choice)
}

fn browsers_choice() -> Locale {
    let tags = window().navigator().languages();
    languages::best(tags.iter().filter_map(|tag| tag.as_string()))
}

/// Tells the browser what the page is now in.
pub fn adopt(locale: Locale) {
    _ = page::root().set_attribute("lang", languages::code(locale));
    _ = page::root().set_attribute("dir", languages::direction(locale));
    if let Ok(Some(link)) = document().query_selector("link[rel=manifest]") {
        _ = link.set_attribute("href", &site::url(&site::manifest(languages::code(locale))));
    }
}

/// Fetches a language's messages, unless they are here.
pub async fn load(locale: Locale, on_failure: impl FnOnce()) {
    if !phrasebook::has(locale) {
        let path = asset("data-words") + &phrasebook::file_name(locale);
        let read = async |bytes| phrasebook::add(locale, String::from_utf8(bytes).ok()?);
        download(path, read, on_failure).await;
    }
}

/// With the country, if the browser's own languages name one.
fn regional_tag(locale: Locale) -> String {
    let (tags, code) = (window().navigator().languages(), languages::code(locale));
    let mut tags = tags.iter().filter_map(|tag| tag.as_string());
    (tags.find(|tag| languages::is_tag_of(tag, code))).unwrap_or(code.to_owned())
}

/// The best guess at the device's region, and how that writes 1.5. It is the browser's favourite
/// language, which Noughts may lack, unless the player has chosen another.
pub fn region(locale: Locale) -> Option<(String, String)> {
    let tag = match locale == browsers_choice() {
        true => window().navigator().language()?,
        false => regional_tag(locale),
    };
    // Formatting would throw for a tag that this refuses.
    Intl::Locale::new(&tag).ok()?;
    let number = js_sys::Number::from(1.5).to_locale_string(&tag);
    Some((tag, number.into()))
}

/// From 0 for Monday.
pub fn first_weekday(locale: Locale) -> u8 {
    let week = Intl::Locale::new(&regional_tag(locale)).and_then(|it| it.get_week_info());
    week.map_or(0, |week| week.first_day() - 1)
}

/// With its digits grouped, such as "549,946".
pub fn number(locale: Locale, number: u32) -> String {
    js_sys::Number::from(number)
        .to_locale_string(&languages::format_tag(locale))
        .into()
}
