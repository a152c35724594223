//! Buttons and form fields.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::Icon;
use crate::html::{each, html};

#[component]
pub fn ActionButton(
    icon: &'static str,
    label: &'static str,
    on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    /// While false, the button keeps its focus but does nothing.
    #[prop(optional)]
    enabled: Option<Memo<bool>>,
) -> AnyView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    html! {
        <button
            type="button"
            class=class
            title=class.ends_with("wordless").then_some(label)
            aria-disabled=move || (!is_enabled()).then_some("true")
            on:click=move |_| {
                if untrack(is_enabled) {
                    on_press.run(());
                }
            }
        >
            <Icon name=icon />
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn LinkButton(
    to: String,
    icon: &'static str,
    #[prop(into)] label: String,
    #[prop(default = "button quiet")] class: &'static str,
) -> AnyView {
    html! { <a class=class href=to><Icon name=icon /> <span>{label}</span></a> }
}

/// A labelled group of controls, with a note on the current choice.
#[component]
pub fn Field(
    class: &'static str,
    legend: &'static str,
    #[prop(optional)] note: Option<Memo<String>>,
    children: Children,
) -> AnyView {
    html! {
        <fieldset class=["field ", class].concat()>
            <legend>{legend}</legend>
            <span class="field-note">{move || note.map(|note| note.get())}</span>
            {children()}
        </fieldset>
    }
}

/// A radio button that looks like its label.
#[component]
pub fn Choice(
    name: &'static str,
    #[prop(into)] value: String,
    checked: bool,
    children: Children,
) -> AnyView {
    html! {
        <label class="choice">
            <input type="radio" name=name value=value checked=checked />
            {children()}
        </label>
    }
}

/// `options` are pairs of a value and its words.
#[component]
pub fn Select(
    name: &'static str,
    label: &'static str,
    options: Vec<(String, String)>,
    #[prop(optional, into)] selected: String,
    /// Which options to list now; all, if left out. The rest are hidden, because a
    /// form would not send a disabled one.
    #[prop(optional)]
    allows: Option<Callback<String, bool>>,
) -> AnyView {
    let option = |(value, words): (String, String)| {
        let is_selected = value == selected;
        let asked = value.clone();
        let refused = move || allows.is_some_and(|allows| !allows.run(asked.clone()));
        html! {
            <option value=value selected=is_selected hidden=refused>
                {words}
            </option>
        }
    };
    let id = ["select-", name].concat();
    html! {
        <div class="select">
            <label for=id.clone()>{label}</label>
            <select id=id name=name>{each(options.into_iter().map(option))}</select>
            <Icon name="down" />
        </div>
    }
}

/// A checkbox that looks like a switch.
#[component]
pub fn Switch(name: &'static str, label: &'static str, #[prop(optional)] checked: bool) -> AnyView {
    html! { <label class="switch">{label} <input type="checkbox" role="switch" name=name checked=checked /></label> }
}

/// `words` are only shown: the field holds its own value.
#[component]
pub fn Slider(
    name: &'static str,
    label: &'static str,
    range: RangeInclusive<u16>,
    #[prop(default = "10")] step: &'static str,
    #[prop(optional)] initial: Option<String>,
    words: Memo<String>,
) -> AnyView {
    let words = move || words.get();
    html! {
        <label class="slider">
            {label}
            <small aria-hidden="true">{words}</small>
            <input
                type="range"
                name=name
                min=range.start().to_string()
                max=range.end().to_string()
                step=step
                value=initial.as_deref()
                aria-valuetext=words
            />
        </label>
    }
}

/// An ARIA state is a word, where other attributes are present or absent.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
