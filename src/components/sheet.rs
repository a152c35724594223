use leptos::prelude::*;

use super::Icon;
use crate::{html::html, text::t};

/// A modal panel, opened by any element whose `data-opens` is its id.
/// `public/boot/sheets.js` works it, so that it needs no client.
#[component]
pub fn Sheet(id: &'static str, title: &'static str, children: Children) -> AnyView {
    html! {
        <dialog id=id class="sheet" aria-label=title>
            <div class="sheet-body">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <button type="button" class="round-button" data-closes="" aria-label=t!(action.close)>
                        <Icon name="close" />
                    </button>
                </div>
                {children()}
            </div>
        </dialog>
    }
}

#[component]
pub fn SheetButton(
    opens: &'static str,
    icon: &'static str,
    label: &'static str,
    #[prop(default = "button")] class: &'static str,
    #[prop(optional)] enabled: Option<Memo<bool>>,
) -> AnyView {
    let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
    html! {
        <button
            type="button"
            class=class
            aria-haspopup="dialog"
            aria-disabled=move || (!is_enabled()).then_some("true")
            data-opens=move || is_enabled().then_some(opens)
        >
            <Icon name=icon />
            <span>{label}</span>
        </button>
    }
}
