use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use noughts_catalogue::{Locale, message, names, online, use_locale};
use noughts_protocol::{Code, Refusal, Room, Status};
use noughts_rules::Mark;

use super::{
    fields::Trouble,
    invitation::{Invited, Inviting},
    seats,
    state::{Connection, OnlineState},
    table::Table,
};
use crate::{
    browser::tasks::on_arrival,
    components::{Keyed, LinkButton},
    pages::frame::{Document, ErrorPage, use_go},
};

/// The server looks the game up before rendering, for the status and the link's preview.
#[derive(Clone)]
pub struct Lookup(pub Result<Room, Refusal>);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Connecting,
    Unknown,
    Cancelled,
    Inviting,
    Invited,
    /// With the visitor's role, which changes the whole table.
    Table(Option<Mark>),
}

impl Stage {
    fn of(connection: &Connection, is_unknown: bool) -> Stage {
        if is_unknown || connection.status() == Status::Refused(Refusal::UnknownCode) {
            return Stage::Unknown;
        }
        let Some(snapshot) = connection.snapshot() else {
            return Stage::Connecting;
        };
        match (snapshot.you(), snapshot.room.free_seat()) {
            (Some(_), Some(_)) => Stage::Inviting,
            (None, Some(_)) if snapshot.room.is_closed() => Stage::Cancelled,
            (None, Some(_)) => Stage::Invited,
            (you, None) => Stage::Table(you),
        }
    }
}

#[component]
pub fn RoomPage() -> impl IntoView {
    let typed = use_params_map()
        .read_untracked()
        .get("code")
        .unwrap_or_default();
    match typed.parse::<Code>() {
        Ok(code) => view! { <Game code /> }.into_any(),
        Err(error) => no_game(use_locale(), online::bad_code(use_locale(), error)),
    }
}

#[component]
fn Game(code: Code) -> impl IntoView {
    let (state, go, found) = (
        OnlineState::open(),
        use_go(),
        use_context::<Lookup>().map(|it| it.0),
    );
    let (locale, services) = (state.locale, state.services);
    let is_unknown =
        SharedValue::new_str(|| matches!(found, Some(Err(Refusal::UnknownCode)))).into_inner();
    let description = found.and_then(Result::ok).map(|room| {
        [
            online::invitation(locale, &room),
            names::rules(locale, room.game().rules()),
        ]
        .join(" · ")
    });
    let stage = state.derive(move |connection| Stage::of(connection, is_unknown));
    let has_left = state.derive(|connection| connection.has_left);
    on_arrival(move || {
        if !is_unknown {
            services.bookmarks.show(code.path(), None);
            state.connect(seats::pass_for(services.saves, code));
        }
    });
    Effect::new(move |_| {
        (stage.get() == Stage::Unknown).then(|| seats::mark_missing(services.saves, code))
    });
    Effect::new(move |_| {
        if has_left.get() {
            services.bookmarks.forget_way_back();
            untrack(|| go.run("/online".to_owned()));
        }
    });
    let page = move |description| {
        match stage.get() {
        Stage::Connecting => view! {
            <Document heading=message!(locale, online.title) description class="narrow">
                <div class="card">
                    <Trouble state /> <LinkButton to="/play" icon="robot" label=message!(locale, online.instead) />
                </div>
            </Document>
        }
        .into_any(),
        Stage::Unknown => no_game(locale, message!(locale, online.unknown).to_owned()),
        Stage::Cancelled => no_game(locale, message!(locale, online.cancelled).to_owned()),
        Stage::Inviting => view! { <Inviting state code /> }.into_any(),
        Stage::Invited => view! { <Invited state /> }.into_any(),
        Stage::Table(you) => view! { <Table state you /> }.into_any(),
    }
    };
    view! { <Keyed key=stage>{page(description.clone())}</Keyed> }
}

fn no_game(locale: Locale, cause: String) -> AnyView {
    let way_on = ("/online", message!(locale, online.title));
    view! { <ErrorPage status=404 heading=message!(locale, online.no_game) cause way_on /> }
        .into_any()
}
