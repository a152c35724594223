use leptos::{html::H1, prelude::*};
use noughts_words::{message, use_locale};

use super::{
    buttons::aria_disabled,
    icon::{Icon, Logo},
    offers::{InstallOffer, UpdateOffer},
};
use crate::site;

/// With a `heading` it leads home; without, it has room for offers. Its children are tools.
#[component]
pub fn TopBar(
    heading: Option<String>,
    subheading: Signal<String>,
    heading_ref: NodeRef<H1>,
    offer: ViewFn,
    children: Children,
) -> impl IntoView {
    let locale = use_locale();
    let round_link = |to: &'static str, icon, label: &'static str| {
        view! { <a class="round-button" href=site::url(to) aria-label=label><Icon name=icon /></a> }
    };
    let start = match heading {
        None => view! { {offer.run()} <UpdateOffer /> <InstallOffer /> }.into_any(),
        Some(heading) => view! {
            {round_link("/", "home", message!(locale, action.home))}
            <Logo />
            <h1 tabindex="-1" node_ref=heading_ref><b>{heading}</b> " " <small>{subheading}</small></h1>
        }
        .into_any(),
    };
    view! {
        <header class="top-bar">
            {start}
            <div class="tools">{children()} {round_link("/settings", "settings", message!(locale, settings.title))}</div>
        </header>
    }
}

/// Their look follows attributes of `<html>`, which are right before the client has loaded.
#[component]
pub fn SoundToggles(
    is_muted: Signal<bool>,
    is_speaking: Signal<bool>,
    can_speak: Signal<bool>,
    /// Why speech may not be heard.
    trouble: Signal<Option<&'static str>>,
    #[prop(into)] on_mute: Callback<()>,
    #[prop(into)] on_speech: Callback<()>,
) -> impl IntoView {
    let locale = use_locale();
    let pressed = |state: Signal<bool>| move || state.get().to_string();
    view! {
        <button
            type="button"
            class="round-button mute"
            aria-label=message!(locale, sound.mute)
            aria-pressed=pressed(is_muted)
            on:click=move |_| on_mute.run(())
        >
            <Icon name="sound" /> <Icon name="muted" />
        </button>
        <button
            type="button"
            class="round-button speech"
            aria-label=message!(locale, speech.title)
            aria-pressed=pressed(is_speaking)
            aria-disabled=aria_disabled(can_speak)
            title=trouble
            on:click=move |_| on_speech.run(())
        >
            <Icon name="speech" />
        </button>
    }
}
