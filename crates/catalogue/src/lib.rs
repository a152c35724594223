//! Every word that players see or hear. The messages are in `locales/`; the
//! modules here choose among them.
//!
//! ```
//! use noughts_catalogue::{Locale, message};
//!
//! assert_eq!(message!(Locale::en, action.undo), "Undo");
//! assert_eq!(message!(Locale::en, result.won_in, count = 1), "A line in 1 move.");
//! ```

include!(concat!(env!("OUT_DIR"), "/i18n.rs"));

pub mod advice;
#[cfg(target_arch = "wasm32")]
mod browser_plurals;
mod commentator;
pub mod errors;
pub mod languages;
pub mod names;
mod narrator;
pub mod online;
pub mod phrases;
pub mod puzzles;
pub mod reviewer;

pub use commentator::Commentator;
pub use i18n::Locale;
#[doc(hidden)]
pub use leptos_i18n;
pub use narrator::{Detail, Narrator};
pub use reviewer::{Finding, Reviewer};

/// A `&'static str`, or a `String` if the message has arguments.
#[macro_export]
macro_rules! message {
    ($($arguments:tt)+) => {{
        use $crate::leptos_i18n;
        leptos_i18n::td_string!($($arguments)+)
    }};
}
