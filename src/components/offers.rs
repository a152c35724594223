//! Buttons that `public/boot` works, and that show only while they have something to offer.

use leptos::prelude::*;

use super::Icon;
use crate::{html::html, text::t};

/// Belongs only where no game is running.
#[component]
pub fn UpdateOffer() -> AnyView {
    offer("update", "sparkle", t!(action.update))
}

#[component]
pub fn InstallOffer() -> AnyView {
    offer("install", "download", t!(action.install))
}

fn offer(action: &'static str, icon: &'static str, label: &'static str) -> AnyView {
    html! {
        <button type="button" class="button offer" data-does=action>
            <Icon name=icon />
            <span>{label}</span>
        </button>
    }
}
