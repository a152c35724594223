use leptos::{ev::SubmitEvent, prelude::*};
use noughts_catalogue::{names, online};
use noughts_game::Starts;
use noughts_protocol::{Code, Listing, Proposal, Target};
use noughts_rules::Rules;

use super::{NameField, Trouble, given_name, line::Line, seats};
use crate::{
    announcer::Announcer,
    browser::{chance, clock, effect, form, page},
    components::{BoardPicker, Card, Document, Icon, RoundFields, read_board_fields},
    html::{each, html},
    navigator::Navigator,
    preferences::Preferences,
    reactive::memo,
    text::{locale, t},
};

pub fn lobby() -> AnyView {
    html! {
        <Document heading=t!(online.title) personal=true>
            <OpenGames />
            <Card title=t!(online.invite)><CreateForm /></Card>
            <Card title=t!(online.have_code)><CodeForm /></Card>
        </Document>
    }
}

#[component]
fn CreateForm() -> AnyView {
    let (navigator, preferences) = (
        expect_context::<Navigator>(),
        expect_context::<Preferences>(),
    );
    let (rules, is_custom) = (RwSignal::new(Rules::default()), RwSignal::new(false));
    let follow_fields = move || {
        let fields = read_board_fields(&page::find(".create-form")?)?;
        let matchup = fields.matchup().ok()?;
        is_custom.set(fields.is_custom());
        rules.set(matchup.rules);
        Some(matchup)
    };
    let proposal = RwSignal::new(None);
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        proposal.set(follow_fields().map(|matchup| Proposal {
            rules: matchup.rules,
            side: matchup.you,
            first: matchup.setup().starter(None, chance::toss()),
            name: given_name(preferences),
        }));
    };
    let line = Line::new();
    effect(move || {
        if let Some(proposal) = proposal.get() {
            untrack(|| line.connect(seats::new_pass(Target::New(proposal))));
        }
    });
    let created = memo(move |_| line.shown(|snapshot| Some(snapshot.code)));
    effect(move || {
        if let Some(code) = created.get() {
            navigator.go(code.path());
        }
    });
    html! {
        <form class="fields create-form" autocomplete="off" on:input=move |_| _ = follow_fields() on:submit=on_submit>
            <BoardPicker rules=memo(move |_| rules.get()) is_custom />
            <RoundFields starts=&[Starts::You, Starts::Them, Starts::Random] />
            <NameField />
            <button type="submit" class="button primary"><Icon name="globe" /> {t!(online.create)}</button>
            {move || proposal.read().is_some().then(|| html! { <Trouble line /> })}
        </form>
    }
}

#[component]
fn CodeForm() -> AnyView {
    let (navigator, announcer) = (expect_context::<Navigator>(), expect_context::<Announcer>());
    let fault = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = form::field_named("code")
            .map(|field| field.value())
            .unwrap_or_default();
        match typed.parse::<Code>() {
            Ok(code) => navigator.go(code.path()),
            Err(error) => {
                fault.set(online::bad_code(locale(), error));
                announcer.say(fault.get_untracked());
            }
        }
    };
    html! {
        <form class="fields" autocomplete="off" on:submit=on_submit>
            <label class="text-field">
                {t!(online.code)}
                <input
                    type="text"
                    name="code"
                    autocapitalize="characters"
                    spellcheck="false"
                    aria-describedby="code-fault"
                    aria-invalid=move || (!fault.read().is_empty()).then_some("true")
                />
            </label>
            <p id="code-fault" class="fault" hidden=move || fault.read().is_empty()>{move || fault.get()}</p>
            <button type="submit" class="button quiet"><Icon name="search" /> {t!(online.find)}</button>
        </form>
    }
}

#[component]
fn OpenGames() -> AnyView {
    let games = RwSignal::new(Vec::new());
    effect(move || games.set(seats::open_games()));
    let row = |(
        at,
        Listing {
            code,
            rules,
            opponent,
        },
    ): (u64, Listing)| {
        let details = [
            names::rules(locale(), rules),
            clock::short_date(locale(), at),
        ];
        let title = opponent
            .given()
            .map_or(t!(online.game).to_owned(), |name| t!(play.versus, name));
        html! {
            <li>
                <a href=code.path()>
                    <span><b>{title}</b> " " <small>{details.join(" · ")}</small></span>
                    " "
                    <span class="badge draw">{code.grouped()}</span>
                </a>
            </li>
        }
    };
    let card = move || {
        let games = Some(games.get()).filter(|games| !games.is_empty())?;
        Some(
            html! { <Card title=t!(online.open_games)><ul class="rows recent">{each(games.into_iter().map(row))}</ul></Card> },
        )
    };
    html! { {card} }
}
