use leptos::prelude::*;
use noughts_online::Code;
use noughts_words::message;

use crate::{
    browser::sharing, components::Sharing, game::online::OnlineState, pages::online::QrCode, site,
};

/// What a class types to reach Home.
#[component]
fn SiteName() -> impl IntoView {
    view! { <b class="site" dir="ltr" translate="no">{location().host().unwrap_or_default() + site::base()}</b> }
}

#[component]
pub fn Invitation(state: OnlineState, code: Code) -> impl IntoView {
    let locale = state.locale;
    view! {
        <p>
            {message!(locale, arena.go_to)} " " <SiteName /> " "
            {message!(locale, arena.then_type, button = message!(locale, online.have_code))} " "
            <b class="code" translate="no">{code.grouped()}</b>
        </p>
        <QrCode path=move |is_https| code.tournament_qr_path(is_https) />
        <Sharing
            label=message!(locale, share.link)
            text=move || sharing::link(&code.tournament_path())
            on_copy=move |words| state.services.announcer.say(words)
        />
    }
}

#[component]
pub fn LateInvitation(state: OnlineState, code: Code) -> impl IntoView {
    view! {
        <p class="late" hidden=state.derive(|it| !it.standings().is_some_and(|it| it.is_open))>
            <span>{message!(state.locale, arena.late)} " " <SiteName /></span> " " <b class="code" translate="no">{code.grouped()}</b>
        </p>
    }
}
