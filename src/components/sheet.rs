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
