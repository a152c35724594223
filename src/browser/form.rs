//! Forms keep their own values, so that they work before the client has loaded.

use js_sys::{JSON, Object, Reflect};
use noughts_saves::Format;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, FormData, HtmlFormElement, HtmlInputElement, UrlSearchParams};

/// The query string that the browser would send.
pub fn query(form: &HtmlFormElement) -> String {
    FormData::new_with_form(form)
        .and_then(|fields| UrlSearchParams::new_with_str_sequence_sequence(&fields))
        .map_or_else(|_| String::new(), |query| query.to_string().into())
}

/// A list has a `value` too, so it will pass for an input.
pub fn field_named(name: &str) -> Option<HtmlInputElement> {
    let field: Element = super::page::find(&format!("[name={name}]"))?;
    Some(field.unchecked_into())
}

pub fn set_field(form: &HtmlFormElement, name: &str, value: &str) {
    if let Ok(field) = Reflect::get(form, &JsValue::from(name)) {
        _ = Reflect::set(&field, &"value".into(), &value.into());
    }
}

/// Asks `public/boot/choices.js` to fill in what was chosen last time.
pub fn recall(form: &HtmlFormElement) {
    if let Ok(event) = Event::new("recall") {
        _ = form.dispatch_event(&event);
    }
}

/// Shows each member of a format in the field that has its name.
pub fn show<T: Format>(form: &HtmlFormElement, content: &T) -> Result<(), JsValue> {
    let members = JSON::parse(&content.write())?;
    for name in Object::keys(members.unchecked_ref::<Object>()) {
        let (field, value) = (Reflect::get(form, &name)?, Reflect::get(&members, &name)?);
        if field.is_object() {
            Reflect::set(&field, &property_for(&value), &value)?;
            // A list that lacks the value would be blank.
            if Reflect::get(&field, &"selectedIndex".into())? == -1 {
                Reflect::set(&field, &"selectedIndex".into(), &0.into())?;
            }
        }
    }
    Ok(())
}

/// The same content, with the member that a field stands for taken from that field.
pub fn with_field<T: Format>(content: &T, field: &JsValue) -> Option<T> {
    let members = JSON::parse(&content.write()).ok()?;
    let name = Reflect::get(field, &"name".into()).ok()?;
    let old = Reflect::get(&members, &name).ok()?;
    let mut new = Reflect::get(field, &property_for(&old)).ok()?;
    if old.as_f64().is_some() {
        new = new.unchecked_into_f64().into();
    }
    Reflect::set(&members, &name, &new).ok()?;
    T::read(&JSON::stringify(&members).ok()?.as_string()?).ok()
}

fn property_for(value: &JsValue) -> JsValue {
    value.as_bool().map_or("value", |_| "checked").into()
}
