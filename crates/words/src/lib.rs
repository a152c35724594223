//! Every word that players see or hear. The messages are in `locales/`.

#[cfg(feature = "leptos")]
mod context;
mod isolation;
pub mod languages;
pub mod nicknames;
pub mod phrasebook;

#[cfg(feature = "leptos")]
pub use context::{PageLanguage, use_locale};
pub use isolation::without_isolates;
pub use languages::Locale;

/// What [`message!`] expands to.
#[doc(hidden)]
#[allow(non_camel_case_types, non_upper_case_globals, clippy::module_inception)]
pub mod keys {
    use std::fmt::Display;

    use crate::{
        Locale,
        phrasebook::{Count, Key},
    };

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A `&'static str`, or a `String` if the message has arguments.
///
/// ```
/// use noughts_words::{Locale, message};
///
/// assert_eq!(message!(Locale::en, action.undo), "Undo");
/// assert_eq!(message!(Locale::en, result.won_in, count = 1), "A line in 1 move.");
/// ```
///
/// A wrong key does not compile, and nor does a wrong or missing argument:
///
/// ```compile_fail,E0063
/// use noughts_words::{Locale, message};
///
/// message!(Locale::en, result.you_beat, count = 1);
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($locale:expr, $group:ident . $key:ident $(,)?) => {
        $crate::keys::$group::$key.text($locale)
    };
    ($locale:expr, $group:ident . $key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::keys::$group::$key::fill(
            $crate::keys::$group::$key { $($name: &$crate::message!(@value $name $($value)?)),+ },
            $locale,
        )
    };
}

/// The items, parted by the language's own comma.
pub fn list(locale: Locale, items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut text = String::new();
    for item in items {
        if !text.is_empty() {
            text += message!(locale, app.comma);
        }
        isolation::push(locale, &mut text, &item.to_string());
    }
    text
}
