use leptos::{prelude::*, task::spawn_local};

use super::{Picture, TopBar, keys::KeysSheet, offers::UpdateOffer};
use crate::{
    announcer::Announcer,
    browser::{effect, page},
    envelope,
    html::html,
    reactive::memo,
    text::t,
};

const DECORATIONS: usize = 8;

/// What every page has: a title, the list of keys, and the focus when a link has led to it.
#[component]
pub fn Page(
    title: String,
    class: &'static str,
    /// The board, whose shape the layout follows.
    #[prop(optional)]
    picture: Option<Memo<Picture>>,
    /// Whether a panel has taken some of the page's room.
    #[prop(optional)]
    docked: Option<Memo<bool>>,
    #[prop(default = "h1")] focus: &'static str,
    children: Children,
) -> AnyView {
    expect_context::<Announcer>().clear();
    effect(move || {
        if page::is_ready() {
            page::focus(focus);
        } else {
            // Queued behind the first run of the page's other effects.
            spawn_local(async { page::mark_ready() });
        }
    });
    envelope::set_title(&title);
    let class = memo(move |_| {
        picture.map_or_else(|| class.to_owned(), |picture| picture.read().class(class))
    });
    html! {
        <main class=move || class.get() data-docked=move || docked.is_some_and(|docked| docked.get())>
            {children()}
            <div class="decorations" aria-hidden="true" inner_html="<i></i>".repeat(DECORATIONS)></div>
        </main>
        <KeysSheet />
    }
}

/// A page of cards, which scrolls.
#[component]
pub fn Document(
    heading: &'static str,
    #[prop(default = "h1")] focus: &'static str,
    /// Whether it shows stored things, and so has nothing to show without the client.
    #[prop(optional)]
    personal: bool,
    /// Whether the cards stay in one column.
    #[prop(optional)]
    narrow: bool,
    children: Children,
) -> AnyView {
    html! {
        <Page title=t!(app.title, page = heading) class="document" focus>
            <TopBar heading=heading.to_owned() />
            <UpdateOffer />
            {personal.then(|| html! { <LoadingNotice /> })}
            <div class=["cards", if personal { " personal" } else { "" }, if narrow { " narrow" } else { "" }].concat()>{children()}</div>
        </Page>
    }
}

#[component]
pub fn Card(title: &'static str, children: Children) -> AnyView {
    html! { <section class="card"><h2>{title}</h2> {children()}</section> }
}

#[component]
pub fn LoadingNotice() -> AnyView {
    html! {
        <p class="load-notice loading">{t!(app.loading)}</p>
        <p class="load-notice failed">{t!(app.load_failed)}</p>
    }
}
