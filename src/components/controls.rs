//! Buttons and form fields.

use std::sync::Arc;

use leptos::prelude::*;

use super::Icon;

/// A changing attribute, absent when `None`. Every closure type that a view
/// binds gets its own copy of the binding code, so they all go through this one.
pub fn attribute(
    value: impl Fn() -> Option<String> + Send + Sync + 'static,
) -> impl Fn() -> Option<String> + Clone + Send + Sync + 'static {
    fn erased(
        value: Arc<dyn Fn() -> Option<String> + Send + Sync>,
    ) -> impl Fn() -> Option<String> + Clone + Send + Sync + 'static {
        move || value()
    }
    erased(Arc::new(value))
}

#[component]
pub fn ActionButton(
    icon: &'static str,
    label: &'static str,
    on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    /// While false, the button keeps its focus but does nothing.
    #[prop(optional)]
    enabled: Option<Memo<bool>>,
) -> impl IntoView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    view! {
        <button
            type="button"
            class=class
            aria-disabled=attribute(move || (!is_enabled()).then(|| "true".to_owned()))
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
    .into_any()
}

/// A labelled group of controls, with a note on the current choice.
#[component]
pub fn Field(
    class: &'static str,
    legend: &'static str,
    #[prop(optional)] note: Option<Memo<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset class=["field ", class].concat()>
            <legend>{legend}</legend>
            <span class="field-note">{move || note.map(|note| note.get())}</span>
            {children()}
        </fieldset>
    }
    .into_any()
}

/// A radio button that looks like its label.
#[component]
pub fn Choice(
    name: &'static str,
    #[prop(into)] value: String,
    checked: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="choice">
            <input type="radio" name=name value=value checked=checked />
            {children()}
        </label>
    }
    .into_any()
}

/// `options` are pairs of a value and its words.
#[component]
pub fn Select(
    name: &'static str,
    label: &'static str,
    options: Vec<(String, String)>,
    #[prop(optional)] selected: &'static str,
    /// Which options to list now; all, if left out. The rest are hidden, because a
    /// form would not send a disabled one.
    #[prop(optional)]
    allows: Option<Callback<String, bool>>,
) -> impl IntoView {
    let option = |(value, words): (String, String)| {
        let is_selected = value == selected;
        let asked = value.clone();
        let refused = move || allows.is_some_and(|allows| !allows.run(asked.clone()));
        view! {
            <option value=value selected=is_selected hidden=attribute(move || refused().then(String::new))>
                {words}
            </option>
        }
    };
    let id = ["select-", name].concat();
    view! {
        <div class="select">
            <label for=id.clone()>{label}</label>
            <select id=id name=name>{options.into_iter().map(option).collect_view()}</select>
            <Icon name="down" />
        </div>
    }
    .into_any()
}
