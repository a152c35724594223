mod options;
mod play_form;
mod unfinished;

use leptos::prelude::*;
use noughts_saves::WayBack;
use noughts_words::{message, use_locale};

use self::{
    play_form::{CodeLink, PlayForm},
    unfinished::unfinished_game,
};
use super::frame::Page;
use crate::{
    components::{Icon, Logo, WayBackLink},
    services::{follow, use_services},
    site,
};

#[component]
pub fn HomePage() -> impl IntoView {
    let (locale, heading_ref, bookmarks) = (use_locale(), NodeRef::new(), use_services().bookmarks);
    let (call, services) = (use_services().call, use_services());
    // Here it interrupts no game, and Stats is one tap away.
    Effect::new(move |_| {
        if services.results.take_erasure_warning() {
            services.announcer.notify(message!(locale, data.erasable));
        }
    });
    Effect::new(move |_| bookmarks.forget_way_back());
    let call = follow(None, move || {
        call.get().map(|address| WayBack {
            address,
            bookmark: None,
        })
    });
    // There is room for one way back, and another person is waiting.
    let unfinished = follow(None, move || {
        unfinished_game(bookmarks, locale).filter(|_| call.read().is_none())
    });
    let (about, unfinished) = (
        Signal::derive(move || unfinished.get().map(|it| it.1)),
        Signal::derive(move || unfinished.get().map(|it| it.0)),
    );
    let offer = move || {
        view! {
            <CodeLink class="button code-link" />
            <WayBackLink to=call class="button offer go-on call" label=message!(locale, status.your_turn) />
            <WayBackLink to=unfinished about class="button offer go-on" label=message!(locale, action.go_on) />
        }
    };
    let link = |to: Signal<String>, icon, title: &'static str, about: &'static str| {
        view! {
            <a class="button" href=move || site::url(&to.read())>
                <Icon name=icon /> <span>{title} <small aria-hidden="true">{about}</small></span>
            </a>
        }
    };
    // To the game that was chosen last, whose run may be going on.
    let rush = bookmarks.follow_way_to("/rush".to_owned(), |_| true);
    view! {
        <Page title=message!(locale, app.home_title) class="home" heading_ref offer>
            <h1 tabindex="-1" node_ref=heading_ref><Logo /></h1>
            <PlayForm />
            <nav class="links">
                {vec![
                    link("/daily".into(), "calendar", message!(locale, daily.link), message!(locale, daily.about)),
                    link(rush, "timer", message!(locale, rush.title), message!(locale, rush.about)),
                    link("/learn".into(), "book", message!(locale, learn.title), message!(locale, home.lessons)),
                    link("/stats".into(), "stats", message!(locale, stats.title), message!(locale, stats.about)),
                    link("/help".into(), "help", message!(locale, help.link), message!(locale, help.title)),
                ]}
            </nav>
        </Page>
    }
}
