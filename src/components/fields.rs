//! Form fields. One with no `on_change` is left to its form.

use std::{fmt::Display, ops::RangeInclusive};

use leptos::{html, prelude::*};

use super::icon::Icon;

/// A labelled group of controls, with a note on the current choice.
#[component]
pub fn Field(
    class: &'static str,
    legend: &'static str,
    #[prop(optional)] note: Signal<String>,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class=format!("field {class}")>
            <legend>{legend}</legend> <span class="field-note">{note}</span> {children()}
        </fieldset>
    }
}

/// A radio button that looks like its label.
#[component]
pub fn Choice(
    name: &'static str,
    #[prop(into)] value: String,
    #[prop(optional)] checked: bool,
    children: Children,
) -> impl IntoView {
    view! { <label class="choice"><input type="radio" name=name value=value checked=checked /> {children()}</label> }
        .into_any()
}

/// Pairs of a value and its words, for a [`Select`].
pub fn options(all: impl IntoIterator<Item = (impl Display, impl Display)>) -> Vec<[String; 2]> {
    let write = all.into_iter().map(|(a, b)| [a.to_string(), b.to_string()]);
    write.collect()
}

#[component]
pub fn Select(
    name: &'static str,
    label: &'static str,
    options: Vec<[String; 2]>,
    #[prop(optional, into)] value: Signal<String>,
    #[prop(optional)] on_change: Option<Callback<String>>,
    /// Which options to list now. The rest are hidden, because a form would not send a disabled one.
    #[prop(optional)]
    allows: Option<Callback<String, bool>>,
    /// A few words on each option, which show only in the open list.
    #[prop(optional)]
    notes: Vec<&'static str>,
    #[prop(optional)] node_ref: NodeRef<html::Select>,
) -> impl IntoView {
    let first = options[0][0].clone();
    let values: Vec<_> = options.iter().map(|[value, _]| value.clone()).collect();
    // A list that lacks the value would be blank.
    let value = Signal::derive(move || {
        Some(value.get())
            .filter(|it| values.contains(it))
            .unwrap_or(first.clone())
    });
    let read = move || Some(node_ref.get_untracked()?.value());
    let write = move |value: String| _ = node_ref.get_untracked().map(|it| it.set_value(&value));
    let on_input = bind(value, on_change, read, write);
    let mut notes = notes.into_iter();
    let option = |[each, words]: [String; 2]| {
        let (is_selected, asked) = (each == *value.read_untracked(), each.clone());
        let is_refused = move || allows.is_some_and(|allows| !allows.run(asked.clone()));
        let option =
            view! { <option value=each selected=is_selected hidden=is_refused>{words}</option> };
        match notes.next() {
            Some(note) => view! { <optgroup label=note>{option}</optgroup> }.into_any(),
            None => option.into_any(),
        }
    };
    view! {
        <div class="select">
            <label for=format!("select-{name}")>{label}</label>
            <select id=format!("select-{name}") name=name node_ref=node_ref on:input=move |_| on_input()>
                {options.into_iter().map(option).collect_view()}
            </select>
            <Icon name="down" />
        </div>
    }
    .into_any()
}

/// A checkbox that looks like a switch.
#[component]
pub fn Switch(
    name: &'static str,
    label: &'static str,
    #[prop(into)] checked: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let read = move || Some(input.get_untracked()?.checked());
    let write = move |checked| _ = input.get_untracked().map(|it| it.set_checked(checked));
    let on_input = bind(checked, Some(on_change), read, write);
    view! {
        <label class="switch">
            {label}
            <input
                type="checkbox"
                role="switch"
                name=name
                checked=checked.get_untracked()
                node_ref=input
                on:input=move |_| on_input()
            />
        </label>
    }
    .into_any()
}

#[component]
pub fn Slider(
    name: &'static str,
    label: &'static str,
    range: RangeInclusive<u16>,
    #[prop(default = "10")] step: &'static str,
    #[prop(into)] value: Signal<String>,
    /// The value as it is shown and spoken.
    #[prop(into)]
    words: Signal<String>,
    on_change: Callback<String>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let read = move || Some(input.get_untracked()?.value());
    let write = move |value: String| _ = input.get_untracked().map(|it| it.set_value(&value));
    let on_input = bind(value, Some(on_change), read, write);
    view! {
        <label class="slider">
            {label} <small aria-hidden="true">{words}</small>
            <input
                type="range"
                name=name
                min=range.start().to_string()
                max=range.end().to_string()
                step=step
                value=value.get_untracked()
                aria-valuetext=words
                node_ref=input
                on:input=move |_| on_input()
            />
        </label>
    }
    .into_any()
}

/// Keeps a field showing its value, and returns its handler for input. Unlike `prop:value`,
/// it reports a change that was made before the client came, instead of undoing it.
fn bind<T: Clone + PartialEq + Send + Sync + 'static>(
    value: Signal<T>,
    on_change: Option<Callback<T>>,
    read: impl Fn() -> Option<T> + Copy + 'static,
    write: impl Fn(T) + 'static,
) -> impl Fn() + Copy {
    let report = move || _ = on_change.zip(read()).map(|(tell, new)| tell.run(new));
    let rendered = value.get_untracked();
    Effect::new(move |before: Option<()>| match value.get() {
        _ if before.is_none() && read().is_some_and(|shown| shown != rendered) => report(),
        value => write(value),
    });
    report
}
