use leptos::{prelude::*, task::spawn_local};

use super::{ActionButton, Icon};
use crate::{
    announcer::Announcer,
    browser::{effect, page, sharing},
    html::html,
    text::t,
};

/// Shows a text, to be copied or handed to another app. A page has at most one.
#[component]
pub fn Sharing(
    label: &'static str,
    /// Run in the browser only.
    text: Callback<(), String>,
) -> AnyView {
    let announcer = expect_context::<Announcer>();
    let (shown, can_share) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (copy, copied, refused) = (t!(share.copy), t!(share.copied), t!(share.refused));
    let copy_label = RwSignal::new(copy);
    effect(move || {
        shown.set(text.run(()));
        copy_label.set(copy);
        can_share.set(sharing::can_share());
    });
    let on_copy = move |_| {
        spawn_local(async move {
            if let Some(field) = page::find(".sharing textarea") {
                let words = if sharing::copy(&field).await {
                    copied
                } else {
                    refused
                };
                copy_label.try_set(words);
                announcer.say(words.to_owned());
            }
        });
    };
    let on_share = Callback::new(move |()| {
        let text = shown.get_untracked();
        spawn_local(async move { sharing::share(&text).await });
    });
    html! {
        <div class="sharing">
            {move || html! { <textarea readonly aria-label=label inner_html=escaped(&shown.read())></textarea> }}
            <div class="button-row">
                <button type="button" class="button quiet" on:click=on_copy>
                    <Icon name="copy" />
                    <span>{move || copy_label.get()}</span>
                </button>
                {move || can_share.get().then(|| html! { <ActionButton class="button quiet" icon="share" label=t!(share.send) on_press=on_share /> })}
            </div>
        </div>
    }
}

/// A text area can hold no markers, so its content cannot be a child view.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
