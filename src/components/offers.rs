//! Controls that show only while they have something to offer.

use leptos::prelude::*;
use noughts_saves::WayBack;
use noughts_words::{message, use_locale};

use super::icon::Icon;
use crate::{browser::page, site};

/// Belongs only where no game is running.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    view! { <Offer does="update" icon="sparkle" label=message!(use_locale(), action.update) /> }
}

#[component]
pub fn InstallOffer() -> impl IntoView {
    view! { <Offer does="install" icon="download" label=message!(use_locale(), action.install) /> }
}

/// `public/boot` works it.
#[component]
fn Offer(does: &'static str, icon: &'static str, label: &'static str) -> impl IntoView {
    view! { <button type="button" class="button offer" data-does=does><Icon name=icon /> <span>{label}</span></button> }
}

/// Over whatever page is showing, since others are waiting. It takes the focus.
#[component]
pub fn Summons(
    address: String,
    words: String,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let link = NodeRef::<leptos::html::A>::new();
    Effect::new(move |_| {
        page::open_sheet().inspect(|sheet| sheet.close());
        link.get().map(|link| link.focus())
    });
    on_cleanup(|| {
        request_animation_frame(|| _ = page::focus_is_lost().then(|| page::focus_first("h1")))
    });
    view! {
        <div class="summons">
            <a class="button primary" href=site::url(&address) node_ref=link>
                <Icon name="globe" /> <span>{words} " " <small>{message!(use_locale(), anyone.go)}</small></span>
            </a>
            <button type="button" class="round-button" aria-label=message!(use_locale(), action.close) on:click=move |_| on_close.run(())>
                <Icon name="close" />
            </button>
        </div>
    }
}

/// The router puts `state` in the new entry of the history, where the page looks for its bookmark.
#[component]
pub fn WayBackLink(
    to: Signal<Option<WayBack>>,
    class: &'static str,
    label: &'static str,
    /// Which game it leads to.
    #[prop(optional)]
    about: Signal<Option<String>>,
) -> impl IntoView {
    view! {
        <ShowLet some=to let:way>
            <a class=class href=site::url(&way.address) title=about prop:state=way.bookmark>
                <Icon name="play" />
                <span>{label} <small aria-hidden="true">{about}</small></span>
            </a>
        </ShowLet>
    }
}
