use leptos::{ev::SubmitEvent, html::Input, prelude::*};
use noughts_online::{Code, Refusal, Status, Target};
use noughts_presentation::online;
use noughts_words::message;

use super::way_in::use_way_in;

/// The code is tried before the page is left, so that a wrong one can be corrected.
#[component]
pub fn CodeForm() -> impl IntoView {
    let ((state, connect), field, misread) =
        (use_way_in(), NodeRef::<Input>::new(), RwSignal::new(None));
    let locale = state.locale;
    let fault = state.derive(move |it| {
        let is_tried = it.client.is_some() && it.status() != Status::Connecting;
        misread
            .get()
            .or(it.trouble(locale).filter(|_| is_tried).map(str::to_owned))
    });
    Effect::new(move |_| fault.get().map(|words| state.services.announcer.say(words)));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field
            .get_untracked()
            .map(|it| it.value())
            .unwrap_or_default()
            .parse::<Code>();
        misread.set(typed.err().map(|error| online::bad_code(locale, error)));
        if let Ok(code) = typed {
            connect.run(Target::Existing(code));
        }
    };
    let is_invalid = state.derive(move |it| {
        misread.read().is_some() || it.status() == Status::Refused(Refusal::UnknownCode)
    });
    view! {
        <form class="code-form" autocomplete="off" on:submit=on_submit>
            <input
                type="text"
                id="code"
                name="code"
                placeholder="ABC-123"
                autocapitalize="characters"
                spellcheck="false"
                enterkeyhint="go"
                aria-label=message!(locale, online.code)
                aria-describedby="code-fault"
                aria-invalid=move || is_invalid.get().then_some("true")
                node_ref=field
            />
            <button type="submit" class="button primary">{message!(locale, online.join)}</button>
        </form>
        <p id="code-fault" class="fault" hidden=move || fault.read().is_none()>{fault}</p>
        <small hidden=move || fault.read().is_some()>{message!(locale, online.code_from)}</small>
    }
}
