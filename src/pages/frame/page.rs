use leptos::{
    html::{Dialog, H1},
    prelude::*,
};
use leptos_meta::{Meta, Title};
use noughts_play::{Picture, Typing};
use noughts_words::{message, use_locale};

use super::shortcuts::{on_shortcut, read_keys};
use crate::{
    browser::{page, tasks::on_arrival},
    components::{
        Decorations, Key, KeyList, LoadingNotice, Sheet, SoundToggles, Summons, TopBar,
        UpdateOffer, shaped,
    },
    services::{News, Support, follow, use_services},
};

/// What every page has: a title, the top bar, announcements, and the list of its keys.
#[component]
pub fn Page(
    /// Left out, it is made of the heading.
    #[prop(optional, into)]
    title: Option<Signal<String>>,
    /// For a link's preview.
    #[prop(optional_no_strip)]
    description: Option<String>,
    class: &'static str,
    /// For the top bar. A page without one draws its own, with `heading_ref`.
    #[prop(optional, into)]
    heading: Option<String>,
    #[prop(optional, into)] subheading: Signal<String>,
    /// Takes the focus when a link has led here.
    #[prop(optional)]
    heading_ref: NodeRef<H1>,
    /// Goes in the top bar, if there is no heading.
    #[prop(optional, into)]
    offer: ViewFn,
    /// The board, whose shape the layout follows.
    #[prop(optional)]
    picture: Option<Memo<Picture>>,
    /// Whether a panel has taken some of the page's room.
    #[prop(optional, into)]
    docked: Signal<bool>,
    #[prop(optional, into)] news: Signal<News>,
    /// Those that work here, besides the ones that work everywhere.
    #[prop(optional)]
    keys: Vec<Key>,
    children: Children,
) -> impl IntoView {
    let (locale, key_sheet) = (use_locale(), NodeRef::<Dialog>::new());
    let services = use_services();
    services.announcer.follow(news);
    on_arrival(move || {
        match page::is_ready() {
            true => _ = heading_ref.get_untracked().map(|heading| heading.focus()),
            false => page::mark_ready(),
        }
        page::focus_fragment();
        services.seat_changes.notify();
    });
    read_keys(picture);
    on_shortcut(move |key| _ = (key == '?').then(|| key_sheet.get_untracked()?.show_modal().ok()));

    let page = heading.as_deref().unwrap_or_default();
    let title = title.unwrap_or_else(|| message!(locale, app.title, page).into());
    describe(title.get_untracked(), description);
    let class =
        Memo::new(move |_| picture.map_or(class.to_owned(), |it| shaped(class, &it.read())));
    let kind =
        Memo::new(move |_| picture.map(|it| it.with(|it| (!it.regions.is_empty(), it.falls))));
    let keys = move || {
        let (can_jump, falls) = kind.get().unwrap_or_default();
        let own = keys.iter().map(|key| key.on_board(falls));
        let own = own.chain(can_jump.then_some(Key::Jump));
        own.chain(Key::EVERYWHERE).collect::<Vec<_>>()
    };
    // A player who is in another tab sees there when a game waits for them.
    let call = follow(None, move || services.call.get());
    let title = Signal::derive(move || match call.get() {
        Some(_) if !title.read().starts_with('●') => [
            "● ",
            message!(locale, status.your_turn),
            " · ",
            &title.read(),
        ]
        .concat(),
        _ => title.get(),
    });
    let declined = services.is_summons_declined;
    let summons = follow(None, move || {
        services.summons.get().filter(|_| !declined.get())
    });
    // The server reads the title late, perhaps on a thread that cannot see this request's signals.
    let rendered = cfg!(feature = "ssr").then(|| title.get_untracked());
    view! {
        <Title text=move || title_text(rendered.clone().unwrap_or_else(|| title.get())) />
        <main class=class data-docked=docked>
            <TopBar heading subheading heading_ref offer><Toggles /></TopBar>
            {children()}
            <Decorations />
        </main>
        {move || summons.get().map(|(address, words)| view! { <Summons address words on_close=move || declined.set(true) /> })}
        <Sheet id="keys" title=message!(locale, keys.title) node_ref=key_sheet>
            {move || view! { <KeyList keys=keys() /> }}
        </Sheet>
    }
    .into_any()
}

/// Only crawlers read these, so the client does without them. An export's shell has its own.
fn describe(title: String, description: Option<String>) {
    if cfg!(feature = "ssr") && !crate::site::is_static() {
        let usual = || message!(use_locale(), app.description).to_owned();
        let description = description.unwrap_or_else(usual);
        // Rendering them is what puts them in the head.
        view! {
            <Meta name="description" content=description.clone() />
            <Meta property="og:title" content=title />
            <Meta property="og:description" content=description />
        }
        .to_html();
    }
}

/// On the server, leptos_meta writes a title into the page as it is.
fn title_text(title: String) -> String {
    #[cfg(feature = "ssr")]
    let title = html_escape::encode_text(&title).into_owned();
    title
}

/// A page of cards, which scrolls.
#[component]
pub fn Document(
    heading: &'static str,
    #[prop(optional_no_strip)] description: Option<String>,
    /// `personal` hides the cards until the client has filled them; `narrow` keeps one column.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional, into)] news: Signal<News>,
    children: Children,
) -> impl IntoView {
    view! {
        <Page class="document" heading description news>
            <UpdateOffer />
            {class.starts_with("personal").then(LoadingNotice)}
            <div class=format!("cards {class}")>{children()}</div>
        </Page>
    }
}

/// Whether storage has refused a result.
pub fn use_is_unsaved() -> Signal<bool> {
    let results = use_services().results;
    follow(false, move || results.unsaved() > 0)
}

#[component]
fn Toggles() -> impl IntoView {
    let (locale, services) = (use_locale(), use_services());
    let (settings, announcer) = (services.settings, services.announcer);
    let (preferences, support) = (settings.follow(), services.speaker.follow_support());
    let can_speak = Signal::derive(move || *support.read() != Support::None);
    let trouble = Signal::derive(move || support.read().trouble(locale));

    let on_mute = move || settings.change(|it| it.muted ^= true);
    let on_speech = move || {
        if can_speak.get_untracked() {
            settings.change(|it| it.set_speech(!it.is_speaking()));
        }
        announcer.notify(match (settings.peek().speech, trouble.get_untracked()) {
            (false, _) if can_speak.get_untracked() => message!(locale, speech.off),
            (_, trouble) => trouble.unwrap_or(message!(locale, speech.on)),
        });
    };
    on_shortcut(move |key| match key {
        Typing::MUTE => {
            on_mute();
            announcer.notify(match settings.peek().muted {
                true => message!(locale, sound.off),
                false => message!(locale, sound.on),
            });
        }
        's' => on_speech(),
        _ => {}
    });
    let is_muted = Signal::derive(move || preferences.read().muted);
    let is_speaking = Signal::derive(move || preferences.read().is_speaking());
    view! { <SoundToggles is_muted is_speaking can_speak trouble on_mute on_speech /> }
}
