use leptos::{ev::SubmitEvent, prelude::*};
use noughts_play::address::{HomeForm, Matchup, Opponent};
use noughts_presentation::home;
use noughts_search::Level;
use noughts_words::{message, use_locale};

use super::options::OptionsSheet;
use crate::{
    browser::{chance, form},
    components::{BoardForm, Choice, DifficultyPicker, Field, GamePicker, Icon, SizePicker},
    services::use_services,
    site,
};

/// The fields hold the choices. Play goes to the address that they make.
#[component]
pub fn PlayForm() -> impl IntoView {
    let (locale, form) = (use_locale(), BoardForm::default());
    let address_bar = use_services().address_bar;
    let chosen = RwSignal::new(Matchup::default());
    let follow_fields = move || {
        chosen.set(form.read()?.matchup().ok()?);
        Some(())
    };
    Effect::new(move |_| {
        form::recall(&form.element.get()?);
        follow_fields()
    });
    // If the fields are impossible, the browser sends them and the server says why.
    let on_submit = move |event: SubmitEvent| {
        if let Some(Ok(address)) = form.read().map(|it| it.destination(chance::toss())) {
            event.prevent_default();
            address_bar.go(&address);
        }
    };
    let rules = Memo::new(move |_| chosen.read().rules);
    let level = Memo::new(move |_| chosen.read().level().unwrap_or(Level::Smart));
    let options = Signal::derive(move || home::options(locale, &chosen.read()));
    let opponent = |value: &'static str, icon, words: &'static str| {
        view! { <Choice name="opponent" value checked=value == "computer"><Icon name=icon /> {words}</Choice> }
    };
    view! {
        <form
            class="play-form"
            action=site::url("/start")
            autocomplete="off"
            data-remembered=""
            node_ref=form.element
            on:input=move |_| _ = follow_fields()
            on:submit=on_submit
        >
            <GamePicker rules />
            <Field class="sizes" legend=message!(locale, home.board)><SizePicker rules form /></Field>
            <div class="card start">
                <Field class="opponents" legend=message!(locale, home.opponent)>
                    <div class="segments">
                        {opponent("computer", "robot", message!(locale, home.computer))}
                        {opponent(Opponent::FRIEND, "friends", message!(locale, home.friend))}
                        {(!site::is_static()).then(|| opponent(HomeForm::ONLINE, "globe", message!(locale, home.far_friend)))}
                    </div>
                </Field>
                <DifficultyPicker level rules />
                <button type="submit" class="button primary"><Icon name="play" /> {message!(locale, action.play)}</button>
                <div class="asides">
                    <button type="button" class="text-button" data-opens="options" aria-haspopup="dialog">
                        <Icon name="swap" /> <span>{options}</span>
                    </button>
                    <CodeLink class="text-button" />
                </div>
            </div>
            <OptionsSheet />
        </form>
    }
}

/// To the Online page's field for a code, where there is a server.
#[component]
pub fn CodeLink(class: &'static str) -> impl IntoView {
    (!site::is_static()).then(|| {
        view! {
            <a class=class href=site::url("/online") + "#code">
                <Icon name="hash" /> {message!(use_locale(), online.have_code)}
            </a>
        }
    })
}
