use leptos::{ev::SubmitEvent, html::Dialog, prelude::*};
use noughts_board::Rules;
use noughts_online::{LobbyAddress, MoveTime};
use noughts_presentation::names;
use noughts_words::{message, use_locale};

use super::{
    anyone::ADDRESS,
    code_form::CodeForm,
    create_forms::{GameForm, TournamentForm},
    fields::{NameField, given_name, usual_name},
    open_games::{NotificationSwitch, OpenGames},
};
use crate::{
    browser::tasks::Tasks,
    components::{Card, Icon, RulesForm, Sheet},
    game::online::Games,
    pages::frame::{Document, with_address},
    services::{follow, use_services},
};

/// Their forms share some fields, so only the one that was opened last is on the page.
#[derive(Clone, Copy, PartialEq)]
enum Opened {
    Invitation,
    Tournament,
    Name,
}

#[component]
pub fn LobbyPage() -> impl IntoView {
    with_address(LobbyAddress::parse, |address| view! { <Lobby address /> })
}

#[component]
fn Lobby(address: LobbyAddress) -> impl IntoView {
    let (locale, bar, games) = (
        use_locale(),
        use_services().address_bar,
        expect_context::<Games>(),
    );
    let (chosen, opened) = (RwSignal::new(address.rules), RwSignal::new(None));
    let rules = Memo::new(move |_| chosen.get());
    let on_change = Callback::new(move |rules: Rules| {
        chosen.set(rules);
        bar.replace(LobbyAddress { rules, ..address }.to_string(), None);
    });
    let tasks = Tasks::new();
    let play_anyone = move |_| {
        tasks.spawn(async move {
            seek(games, rules.get_untracked()).await;
            bar.go(ADDRESS);
        })
    };
    let wait = games.follow_wait();
    let anyone_about = move || match wait.read().is_some() {
        true => message!(locale, anyone.looking),
        false => message!(locale, anyone.about),
    };
    let way = |icon, title: &'static str, about: Signal<&'static str>| {
        view! {
            <Icon name=icon class="icon emblem" />
            <span><b>{title}</b> " " <small aria-hidden="true">{about}</small></span>
            <Icon name="right" />
        }
    };
    let opens = move |which| move |_| opened.set(Some(which));
    let is = move |which| move || opened.get() == Some(which);
    view! {
        <Document heading=message!(locale, online.title) class="personal narrow lobby">
            <Card title=message!(locale, online.have_code)><CodeForm /></Card>
            <OpenGames />
            <h2>{message!(locale, online.or_start)}</h2>
            <button type="button" class="chosen-game" aria-haspopup="dialog" data-opens="rules">
                <svg aria-hidden="true"><use href=move || ["#tile-", rules.get().book().name()].concat() /></svg>
                <span><small>{message!(locale, home.game)}</small> " " <b>{move || names::rules(locale, rules.get())}</b></span> " "
                <span class="change">{message!(locale, online.change)}</span>
            </button>
            <button type="button" class="button way" on:click=play_anyone>
                {way("globe", message!(locale, anyone.title), Signal::derive(anyone_about))}
            </button>
            <button type="button" class="button way" aria-haspopup="dialog" data-opens="inviting" on:click=opens(Opened::Invitation)>
                {way("friends", message!(locale, online.invite), message!(locale, online.invite_about).into())}
            </button>
            <button type="button" class="button way" aria-haspopup="dialog" data-opens="organising" on:click=opens(Opened::Tournament)>
                {way("trophy", message!(locale, online.organise), message!(locale, online.organise_about).into())}
            </button>
            <OwnName on_open=move || opened.set(Some(Opened::Name)) is_open=Signal::derive(is(Opened::Name)) />
            <NotificationSwitch />
            <Sheet id="rules" title=message!(locale, home.game)><RulesForm rules on_change /></Sheet>
            <Sheet id="inviting" title=message!(locale, online.invite)>
                <Show when=is(Opened::Invitation)><GameForm rules clock=address.clock.flatten() /></Show>
            </Sheet>
            <Sheet id="organising" title=message!(locale, online.organise)>
                <Show when=is(Opened::Tournament)>
                    <TournamentForm rules clock=address.clock.unwrap_or(Some(MoveTime::default())) />
                </Show>
            </Sheet>
        </Document>
    }
}

/// The protocol is fetched only now.
#[lazy]
fn seek(games: Games, rules: Rules) {
    games.seek(rules);
}

#[component]
fn OwnName(#[prop(into)] on_open: Callback<()>, is_open: Signal<bool>) -> impl IntoView {
    let (locale, services, sheet) = (use_locale(), use_services(), NodeRef::<Dialog>::new());
    let (field, preferences) = (NodeRef::new(), services.settings.follow());
    let name = follow(String::new(), move || {
        preferences.track();
        usual_name(services)
    });
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        given_name(services, field);
        sheet.get_untracked().inspect(|sheet| sheet.close());
    };
    view! {
        <button type="button" class="own-name" aria-haspopup="dialog" data-opens="naming" on:click=move |_| on_open.run(())>
            {message!(locale, nickname.you_are)} " " <b><bdi translate="no">{name}</bdi></b> <Icon name="pencil" />
        </button>
        <Sheet id="naming" title=message!(locale, arena.name) node_ref=sheet>
            <Show when=move || is_open.get()>
                <form class="stack" on:submit=on_submit>
                    <NameField node_ref=field />
                    <button type="submit" class="button primary">{message!(locale, action.done)}</button>
                </form>
            </Show>
        </Sheet>
    }
}
