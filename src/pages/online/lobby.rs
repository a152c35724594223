use leptos::{ev::SubmitEvent, html::Input, prelude::*};
use noughts_catalogue::{message, names, online, use_locale};
use noughts_game::Starts;
use noughts_protocol::{Code, Listing, Proposal, Status, Target};
use noughts_rules::Rules;

use super::{
    fields::{NameField, Trouble, given_name},
    seats,
    state::OnlineState,
};
use crate::{
    browser::{chance, clock},
    components::{BoardForm, BoardPicker, Card, Icon, RoundFields},
    pages::frame::{Document, use_go},
    services::{follow, use_services},
};

#[component]
pub fn LobbyPage() -> impl IntoView {
    let (locale, saves) = (use_locale(), use_services().saves);
    let games = follow(Vec::new(), move || seats::open_games(saves));
    view! {
        <Document heading=message!(locale, online.title) class="personal">
            <Show when=move || !games.read().is_empty()>
                <Card title=message!(locale, online.open_games)>
                    <ul class="rows recent">
                        <For each=move || games.get() key=|(_, listing)| listing.code let((at, listing))>
                            <OpenGame at listing />
                        </For>
                    </ul>
                </Card>
            </Show>
            <Card title=message!(locale, online.invite)><CreateForm /></Card>
            <Card title=message!(locale, online.have_code)><CodeForm /></Card>
        </Document>
    }
}

#[component]
fn CreateForm() -> impl IntoView {
    let (state, go, form, name) = (
        OnlineState::open(),
        use_go(),
        BoardForm::default(),
        NodeRef::new(),
    );
    let rules = RwSignal::new(Rules::default());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        // A second tap must not create a second game.
        let is_free =
            state.peek(|it| it.client.is_none() || matches!(it.status(), Status::Refused(_)));
        let Some(matchup) = form
            .read()
            .and_then(|it| it.matchup().ok())
            .filter(|_| is_free)
        else {
            return;
        };
        state.connect(seats::new_pass(Target::New(Proposal {
            rules: matchup.rules,
            side: matchup.you,
            first: matchup.setup().starter(None, chance::toss()),
            name: given_name(state, name),
        })));
    };
    let created = state.tell(|it| Some(it.snapshot.code));
    Effect::new(move |_| created.get().map(|code| untrack(|| go.run(code.path()))));
    view! {
        <form
            class="fields create-form"
            autocomplete="off"
            node_ref=form.element
            on:input=move |_| _ = form.read().map(|fields| fields.rules().map(|it| rules.set(it)))
            on:submit=on_submit
        >
            <BoardPicker rules form />
            <RoundFields starts=&[Starts::You, Starts::Them, Starts::Random] />
            <NameField state node_ref=name />
            <button type="submit" class="button primary"><Icon name="globe" /> {message!(state.locale, online.create)}</button>
            <Show when=move || state.model.read().client.is_some()><Trouble state /></Show>
        </form>
    }
}

#[component]
fn CodeForm() -> impl IntoView {
    let (locale, go, announcer) = (use_locale(), use_go(), use_services().announcer);
    let (field, fault) = (NodeRef::<Input>::new(), RwSignal::new(String::new()));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        match field
            .get_untracked()
            .map(|it| it.value())
            .unwrap_or_default()
            .parse::<Code>()
        {
            Ok(code) => go.run(code.path()),
            Err(error) => {
                fault.set(online::bad_code(locale, error));
                announcer.say(fault.get_untracked());
            }
        }
    };
    view! {
        <form class="fields" autocomplete="off" on:submit=on_submit>
            <label class="text-field">
                {message!(locale, online.code)}
                <input
                    type="text"
                    name="code"
                    autocapitalize="characters"
                    spellcheck="false"
                    aria-describedby="code-fault"
                    aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                    node_ref=field
                />
            </label>
            <p id="code-fault" class="fault" hidden=move || fault.read().is_empty()>{fault}</p>
            <button type="submit" class="button quiet"><Icon name="search" /> {message!(locale, online.find)}</button>
        </form>
    }
}

#[component]
fn OpenGame(at: u64, listing: Listing) -> impl IntoView {
    let locale = use_locale();
    let details = [
        names::rules(locale, listing.rules),
        clock::short_date(locale, at),
    ];
    let title = match listing
        .opponent
        .given()
        .filter(|it| !names::is_you(locale, it))
    {
        Some(name) => message!(locale, play.versus, name),
        None => message!(locale, online.game).to_owned(),
    };
    view! {
        <li>
            <a href=listing.code.path()>
                <span><b>{title}</b> " " <small>{details.join(" · ")}</small></span> " "
                <span class="badge draw">{listing.code.grouped()}</span>
            </a>
        </li>
    }
}
