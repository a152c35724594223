//! The catalogue, in the page's language.

use leptos::prelude::{GetUntracked, use_context};
use noughts_catalogue::Locale;

use crate::preferences::Preferences;

pub fn locale() -> Locale {
    let preferences = use_context::<Preferences>();
    preferences.map_or_else(Locale::default, |preferences| {
        preferences.locale().get_untracked()
    })
}

macro_rules! t {
    ($($arguments:tt)+) => {
        noughts_catalogue::message!($crate::text::locale(), $($arguments)+)
    };
}

pub(crate) use t;
