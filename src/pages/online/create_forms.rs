//! What is asked before a game with a friend, or a tournament, is created.

use leptos::{ev::SubmitEvent, prelude::*};
use noughts_board::{Mark, Rules};
use noughts_online::{Minutes, MoveTime, Proposal, Regulations, Target};
use noughts_play::Starts;
use noughts_presentation::{names, online};
use noughts_words::{message, use_locale};

use super::{
    fields::{NameField, Trouble, given_name},
    way_in::use_way_in,
};
use crate::{
    browser::chance,
    components::{Icon, Select, Switch, options},
};

#[component]
pub fn GameForm(rules: Memo<Rules>, clock: Option<MoveTime>) -> impl IntoView {
    let ((state, connect), name) = (use_way_in(), NodeRef::new());
    let (locale, clock) = (state.locale, RwSignal::new(clock));
    let (side, starts) = (RwSignal::new(Mark::X), RwSignal::new(Starts::You));
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let side = side.get_untracked();
        connect.run(Target::NewGame(Proposal {
            rules: rules.get_untracked(),
            side,
            first: match starts.get_untracked() {
                Starts::You => side,
                Starts::Them => side.other(),
                _ => chance::toss(),
            },
            name: given_name(state.services, name),
            clock: clock.get_untracked(),
        }));
    };
    let marks = Mark::BOTH.map(|it| {
        (
            it,
            it.name().to_owned(),
            names::marks(locale, it).to_owned(),
        )
    });
    let starters = [Starts::You, Starts::Them, Starts::Random];
    let starters = starters.map(|it| {
        (
            it,
            it.name().to_owned(),
            names::starts(locale, it).to_owned(),
        )
    });
    view! {
        <form class="stack create-form" autocomplete="off" on:submit=on_submit>
            <div class="button-row">
                {select("you", message!(locale, home.you_play), marks.into(), side)}
                {select("starts", message!(locale, home.starts), starters.into(), starts)}
            </div>
            <ClockSelect clock />
            <NameField node_ref=name />
            <button type="submit" class="button primary"><Icon name="friends" /> {message!(locale, online.create)}</button>
            <Show when=move || state.model.read().client.is_some()><Trouble state /></Show>
        </form>
    }
}

#[component]
pub fn TournamentForm(rules: Memo<Rules>, clock: Option<MoveTime>) -> impl IntoView {
    let ((state, connect), clock) = (use_way_in(), RwSignal::new(clock));
    let (locale, minutes) = (state.locale, RwSignal::new(Minutes::default()));
    let nicknames_only = RwSignal::new(false);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        connect.run(Target::NewTournament(Regulations {
            rules: rules.get_untracked(),
            clock: clock.get_untracked(),
            minutes: minutes.get_untracked(),
            nicknames_only: nicknames_only.get_untracked(),
        }));
    };
    let length = |count: u8| {
        Some((
            count.try_into().ok()?,
            count.to_string(),
            message!(locale, online.minutes, count),
        ))
    };
    let lengths = Minutes::RANGE.step_by(5).filter_map(length).collect();
    view! {
        <p>{message!(locale, online.tournament_about)}</p>
        <form class="stack create-form" autocomplete="off" on:submit=on_submit>
            {select("minutes", message!(locale, online.length), lengths, minutes)}
            <ClockSelect clock />
            <Switch
                name="nicknames"
                label=message!(locale, arena.nicknames_only)
                checked=nicknames_only
                on_change=Callback::new(move |it| nicknames_only.set(it))
            />
            <button type="submit" class="button primary"><Icon name="trophy" /> {message!(locale, online.create_tournament)}</button>
            <Show when=move || state.model.read().client.is_some()><Trouble state /></Show>
        </form>
    }
}

#[component]
fn ClockSelect(clock: RwSignal<Option<MoveTime>>) -> impl IntoView {
    let locale = use_locale();
    let times = [None]
        .into_iter()
        .chain(MoveTime::ALL.iter().copied().map(Some));
    let word = |time: Option<MoveTime>| time.map(|it| it.seconds().to_string()).unwrap_or_default();
    let choices = times.map(|it| (it, word(it), online::clock(locale, it)));
    select(
        "clock",
        message!(locale, online.clock),
        choices.collect(),
        clock,
    )
}

/// Each choice is a value, its word in the form, and its words on screen.
fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    label: &'static str,
    choices: Vec<(T, String, String)>,
    chosen: RwSignal<T>,
) -> impl IntoView {
    let (options, all) = (
        options(choices.iter().map(|it| (&it.1, &it.2))),
        choices.clone(),
    );
    let value = Signal::derive(move || {
        let choice = all.iter().find(|it| it.0 == chosen.get());
        choice.map(|it| it.1.clone()).unwrap_or_default()
    });
    let on_change = Callback::new(move |word| {
        _ = choices
            .iter()
            .find(|it| it.1 == word)
            .map(|it| chosen.set(it.0))
    });
    view! { <Select name label options value on_change /> }
}
