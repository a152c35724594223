//! A form that works before the client has loaded keeps its own values.

use js_sys::Reflect;
use web_sys::{Event, FormData, HtmlFormElement, UrlSearchParams};

/// The query string that the browser would send.
pub fn query(form: &HtmlFormElement) -> String {
    FormData::new_with_form(form)
        .and_then(|fields| UrlSearchParams::new_with_str_sequence_sequence(&fields))
        .map_or_else(|_| String::new(), |query| query.to_string().into())
}

pub fn set_field(form: &HtmlFormElement, name: &str, value: &str) {
    if let Ok(field) = Reflect::get(form, &name.into()) {
        _ = Reflect::set(&field, &"value".into(), &value.into());
    }
}

/// Asks `public/boot/choices.js` to fill in what was chosen last time.
pub fn recall(form: &HtmlFormElement) {
    if let Ok(event) = Event::new("recall") {
        _ = form.dispatch_event(&event);
    }
}
