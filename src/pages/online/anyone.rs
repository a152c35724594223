//! Waiting for a stranger.

use leptos::prelude::*;
use noughts_board::{CellSet, Game, Mark};
use noughts_online::LobbyAddress;
use noughts_play::Picture;
use noughts_presentation::{names, phrases, tournament};
use noughts_words::{message, use_locale};

use super::arrival::use_is_in_view;
use crate::{
    browser::{
        clock, slices,
        tasks::{Tasks, on_arrival},
        wake_lock::keep_screen_on,
    },
    components::{BoardArt, Icon, LinkButton, MarkIcon},
    game::online::{Games, Wait},
    pages::frame::Page,
    services::{follow, use_services},
};

pub const ADDRESS: &str = "/online/anyone";

/// It shows a search, and never starts one: Back must not put anyone in front of a stranger.
#[component]
pub fn AnyonePage() -> impl IntoView {
    let (locale, services, games) = (use_locale(), use_services(), expect_context::<Games>());
    let (wait, has_arrived) = (games.follow_wait(), RwSignal::new(false));
    on_arrival(move || {
        games.wait();
        has_arrived.set(true);
    });
    let way_back = StoredValue::new("/online".to_owned());
    let next = follow(None, move || {
        if let Some(wait) = wait.get() {
            let (rules, clock) = (wait.seek.rules, None);
            way_back.set_value(LobbyAddress { rules, clock }.to_string());
        }
        let summons = services
            .summons
            .get()
            .map(|it| it.0)
            .filter(|it| games.has_found(it));
        let is_over = || games.wait().is_none().then(|| way_back.get_value());
        has_arrived
            .get()
            .then(|| summons.or_else(is_over))
            .flatten()
    });
    Effect::new(move |_| {
        next.get()
            .map(|address| services.address_bar.redirect(&address, None))
    });
    let is_in_view = use_is_in_view();
    keep_screen_on(move || is_in_view.get());

    let subheading = Signal::derive(move || {
        wait.get()
            .map(|it| names::rules(locale, it.seek.rules))
            .unwrap_or_default()
    });
    let trouble = games.follow_search_trouble(locale);
    let deserted = Memo::new(move |_| {
        Some(message!(
            locale,
            anyone.did_not_come,
            name = wait.get()?.deserter?.as_str()
        ))
    });
    let news = Memo::new(move |_| {
        let is_routine = |words: &&str| *words == message!(locale, online.connecting);
        let state = trouble
            .get()
            .filter(|it| !is_routine(it))
            .unwrap_or(message!(locale, anyone.looking));
        (
            0,
            phrases::sentences(&[deserted.get(), Some(state.to_owned())]),
        )
    });
    view! {
        <Page class="looking" heading=message!(locale, anyone.title) subheading news>
            {move || wait.get().map(|wait| view! { <Looking wait trouble deserted /> })}
        </Page>
    }
}

#[component]
fn Looking(
    wait: Wait,
    trouble: Signal<Option<&'static str>>,
    deserted: Memo<Option<String>>,
) -> impl IntoView {
    let (locale, games, seek) = (use_locale(), expect_context::<Games>(), wait.seek);
    let (seconds, began) = (RwSignal::new(0), seek.at);
    Tasks::follow(move || async move {
        loop {
            seconds.set((clock::now().saturating_sub(began) / 1000) as u32);
            slices::sleep(1000).await;
        }
    });
    let progress = move || match trouble.get() {
        Some(words) => words.to_owned(),
        None => message!(
            locale,
            anyone.nobody_yet,
            time = tournament::time(seconds.get())
        ),
    };
    view! {
        <BoardArt picture=Picture::of(&Game::new(seek.rules, Mark::X), CellSet::EMPTY) class="preview" />
        <div>
            <h2>{message!(locale, anyone.looking)}</h2>
            <p>{deserted} " " {progress}</p>
        </div>
        <p class="card pairing">
            <MarkIcon mark=Mark::X /> <b><bdi translate="no">{seek.name.as_str().to_owned()}</bdi></b> " "
            <small aria-hidden="true">{message!(locale, anyone.versus)}</small>
            <Icon name="dots" /> <MarkIcon mark=Mark::O />
        </p>
        <div class="stack">
            <small>{message!(locale, anyone.will_call)}</small>
            <LinkButton class="button primary" to=format!("/play?rules={}", seek.rules) icon="robot" label=message!(locale, anyone.meanwhile) />
            <button type="button" class="button" on:click=move |_| games.stop_seeking()>{message!(locale, anyone.stop)}</button>
        </div>
    }
}
