use leptos::prelude::*;

use super::{
    Icon, Logo, aria,
    keys::on_shortcut,
    offers::{InstallOffer, UpdateOffer},
};
use crate::{
    announcer::Announcer, html::html, preferences::Preferences, speaker::Speaker, text::t,
};

/// With a `heading` it leads home; without, it has room for offers.
#[component]
pub fn TopBar(
    #[prop(optional)] heading: Option<String>,
    #[prop(optional)] subheading: Option<Memo<String>>,
) -> AnyView {
    let start = match heading {
        None => html! { <UpdateOffer /> <InstallOffer /> },
        Some(heading) => html! {
            <a class="round-button" href="/" aria-label=t!(action.home)>
                <Icon name="home" />
            </a>
            <Logo />
            <h1 tabindex="-1"><b>{heading}</b> " " <small>{move || subheading.map(|words| words.get())}</small></h1>
        },
    };
    html! {
        <header class="top-bar">
            {start}
            <div class="tools">
                <SoundToggles />
                <a class="round-button" href="/settings" aria-label=t!(settings.title)>
                    <Icon name="settings" />
                </a>
            </div>
        </header>
    }
}

/// Their look follows attributes of `<html>`, which are right before the client has loaded.
#[component]
fn SoundToggles() -> AnyView {
    let preferences = expect_context::<Preferences>();
    let speaker = expect_context::<Speaker>();
    let announcer = expect_context::<Announcer>();

    let toggle_mute = move || preferences.change(|settings| settings.muted ^= true);
    let toggle_speech = move || {
        if speaker.is_supported() {
            preferences.change(|settings| {
                settings.speech = !settings.is_speaking();
                settings.muted &= !settings.speech;
            });
        }
        announcer.notify(match (preferences.peek().speech, speaker.trouble()) {
            (false, _) if speaker.is_supported() => t!(speech.off),
            (_, trouble) => trouble.unwrap_or(t!(speech.on)),
        });
    };
    on_shortcut(move |key| match key {
        'm' => {
            toggle_mute();
            let muted = preferences.peek().muted;
            announcer.notify(if muted { t!(sound.off) } else { t!(sound.on) });
        }
        's' => toggle_speech(),
        _ => {}
    });

    html! {
        <button
            type="button"
            class="round-button mute"
            aria-label=t!(sound.mute)
            aria-pressed=move || aria(preferences.get().muted)
            on:click=move |_| toggle_mute()
        >
            <Icon name="sound" />
            <Icon name="muted" />
        </button>
        <button
            type="button"
            class="round-button speech"
            aria-label=t!(speech.title)
            aria-pressed=move || aria(preferences.get().is_speaking())
            aria-disabled=move || (!speaker.is_supported()).then_some("true")
            title=move || speaker.trouble()
            on:click=move |_| toggle_speech()
        >
            <Icon name="speech" />
        </button>
    }
}
