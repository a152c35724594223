use leptos::{ev::SubmitEvent, html::Input, prelude::*};
use noughts_online::{
    Code, LobbyAddress, Minutes, MoveTime, Proposal, Refusal, Regulations, Status, Target,
};
use noughts_play::Starts;
use noughts_presentation::online;
use noughts_words::{message, use_locale};

use super::{
    fields::{NameField, Trouble, given_name},
    open_games::{NotificationSwitch, OpenGames},
};
use crate::{
    browser::{chance, tasks::Tasks},
    components::{ActionButton, BoardForm, BoardPicker, Card, Icon, RoundFields, Select, options},
    game::online::{OnlineState, seats},
    pages::frame::{Document, with_address},
};

#[component]
pub fn LobbyPage() -> impl IntoView {
    let locale = use_locale();
    with_address(LobbyAddress::parse, |address| {
        view! {
            <Document heading=message!(locale, online.title) class="personal">
                <OpenGames />
                <Card title=message!(locale, online.invite)><CreateForm address /></Card>
                <Card title=message!(locale, online.have_code)><CodeForm /></Card>
                <NotificationSwitch />
            </Document>
        }
    })
}

/// A connection that leads to the page of whatever it reaches.
fn use_way_in() -> (OnlineState, Callback<Target>) {
    let (state, tasks) = (OnlineState::open(), Tasks::new());
    let path = state.derive(|it| it.path());
    Effect::new(move |_| path.get().map(|path| state.services.address_bar.go(&path)));
    (
        state,
        Callback::new(move |target| tasks.spawn(connect(state, target))),
    )
}

/// The protocol is fetched only now.
#[lazy]
fn connect(state: OnlineState, target: Target) {
    // A second tap must not create a second game.
    let is_free = state.peek(|it| it.client.is_none() || matches!(it.status(), Status::Refused(_)));
    match target {
        Target::Existing(code) => state.connect(seats::pass_for(state.services.saves, code)),
        _ if is_free => state.connect(seats::new_pass(target)),
        _ => {}
    }
}

#[component]
fn CreateForm(address: LobbyAddress) -> impl IntoView {
    let ((state, connect), form, name) = (use_way_in(), BoardForm::default(), NodeRef::new());
    let (locale, rules) = (state.locale, RwSignal::new(address.rules));
    let (clock, minutes) = (
        RwSignal::new(address.clock),
        RwSignal::new(Minutes::default()),
    );
    let proposal = move || {
        let matchup = form.read()?.matchup().ok()?;
        Some(Proposal {
            rules: matchup.rules,
            side: matchup.you,
            first: matchup.setup().starter(None, chance::toss()),
            name: given_name(state, name),
            clock: clock.get_untracked(),
        })
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(proposal) = proposal() {
            connect.run(Target::NewGame(proposal));
        }
    };
    let organise = move || {
        if let Some(Proposal { rules, clock, .. }) = proposal() {
            connect.run(Target::NewTournament(Regulations {
                rules,
                clock: clock.unwrap_or_default(),
                minutes: minutes.get_untracked(),
            }));
        }
    };
    let clocks = MoveTime::ALL
        .iter()
        .map(|&it| (it.seconds().to_string(), online::clock(locale, it)));
    let no_clock = (String::new(), message!(locale, online.no_clock).to_owned());
    let lengths = Minutes::RANGE
        .step_by(5)
        .map(|count| (count, message!(locale, online.minutes, count)));
    let number = |word: String| word.parse::<u8>().unwrap_or_default();
    view! {
        <form
            class="fields create-form"
            autocomplete="off"
            node_ref=form.element
            on:input=move |_| _ = form.read().map(|fields| fields.rules().map(|it| rules.set(it)))
            on:submit=on_submit
        >
            <BoardPicker rules form />
            <RoundFields starts=&[Starts::You, Starts::Them, Starts::Random] rules=address.rules />
            <Select
                name="clock"
                label=message!(locale, online.clock)
                options=options([no_clock].into_iter().chain(clocks))
                value=Signal::derive(move || clock.get().map(|it| it.seconds().to_string()).unwrap_or_default())
                on_change=Callback::new(move |word| clock.set(number(word).try_into().ok()))
            />
            <NameField state node_ref=name />
            <button type="submit" class="button primary"><Icon name="globe" /> {message!(locale, online.create)}</button>
            <Show when=move || state.model.read().client.is_some()><Trouble state /></Show>
            <h3>{message!(locale, online.for_class)}</h3>
            <small>{move || message!(locale, online.tournament_about, clock = online::clock(locale, clock.get().unwrap_or_default()))}</small>
            <div class="button-row">
                <Select
                    name="minutes"
                    label=message!(locale, online.length)
                    options=options(lengths)
                    value=Signal::derive(move || minutes.get().count().to_string())
                    on_change=Callback::new(move |word| minutes.set(number(word).try_into().unwrap_or_default()))
                />
                <ActionButton class="button quiet" icon="trophy" label=message!(locale, online.create_tournament) on_press=organise />
            </div>
        </form>
    }
}

/// The code is tried before the page is left, so that a wrong one can be corrected.
#[component]
fn CodeForm() -> impl IntoView {
    let ((state, connect), field, misread) =
        (use_way_in(), NodeRef::<Input>::new(), RwSignal::new(None));
    let locale = state.locale;
    let fault = state.derive(move |it| {
        let is_tried = it.client.is_some() && it.status() != Status::Connecting;
        misread
            .get()
            .or(it.trouble(locale).filter(|_| is_tried).map(str::to_owned))
    });
    Effect::new(move |_| fault.get().map(|words| state.services.announcer.say(words)));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field
            .get_untracked()
            .map(|it| it.value())
            .unwrap_or_default()
            .parse::<Code>();
        misread.set(typed.err().map(|error| online::bad_code(locale, error)));
        if let Ok(code) = typed {
            connect.run(Target::Existing(code));
        }
    };
    let is_invalid = state.derive(move |it| {
        misread.read().is_some() || it.status() == Status::Refused(Refusal::UnknownCode)
    });
    view! {
        <form class="fields" autocomplete="off" on:submit=on_submit>
            <label class="text-field">
                {message!(locale, online.code)}
                <input
                    type="text"
                    id="code"
                    name="code"
                    autocapitalize="characters"
                    spellcheck="false"
                    aria-describedby="code-fault"
                    aria-invalid=move || is_invalid.get().then_some("true")
                    node_ref=field
                />
            </label>
            <p id="code-fault" class="fault" hidden=move || fault.read().is_none()>{fault}</p>
            <button type="submit" class="button quiet"><Icon name="search" /> {message!(locale, online.find)}</button>
        </form>
    }
}
