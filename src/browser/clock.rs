//! Times are milliseconds since 1970, and dates are local.

use js_sys::{Date, JSON};
use noughts_catalogue::{Locale, languages};

pub fn now() -> u64 {
    Date::now() as u64
}

/// The midnight that began the day so many days ago. Days are not all 24 hours long.
pub fn midnight(days_ago: u8) -> u64 {
    let today = Date::new_0();
    let day = today.get_date() as i32 - i32::from(days_ago);
    Date::new_with_year_month_day(today.get_full_year(), today.get_month() as i32, day).get_time()
        as u64
}

/// Such as "25 Dec", with the year if it is not this one.
pub fn short_date(locale: Locale, time: u64) -> String {
    let date = Date::new(&(time as f64).into());
    let options = match date.get_full_year() == Date::new_0().get_full_year() {
        true => r#"{"day":"numeric","month":"short"}"#,
        false => r#"{"dateStyle":"medium"}"#,
    };
    let options = JSON::parse(options).unwrap_or_default();
    date.to_locale_date_string(languages::code(locale), &options)
        .into()
}

/// Such as "2026-12-25".
pub fn today() -> String {
    let today = Date::new_0();
    format!(
        "{}-{:02}-{:02}",
        today.get_full_year(),
        today.get_month() + 1,
        today.get_date()
    )
}
