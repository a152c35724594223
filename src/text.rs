//! The catalogue, in the page's language.

use leptos::prelude::use_context;
use noughts_catalogue::Locale;

pub fn locale() -> Locale {
    use_context().unwrap_or_default()
}

macro_rules! t {
    ($($arguments:tt)+) => {
        noughts_catalogue::message!($crate::text::locale(), $($arguments)+)
    };
}

pub(crate) use t;
