use leptos::{ev::SubmitEvent, prelude::*};
use noughts_address::{Matchup, Name, PlayAddress};
use noughts_engine::{Level, starter_wins};
use noughts_game::Starts;
use noughts_saves::SavedSeries;

use crate::{
    browser::{chance, effect, form, page, storage::Shelf},
    components::{
        BoardArt, BoardPicker, Choice, DifficultyPicker, Field, Icon, Logo, Page, Picture,
        RoundFields, TopBar, read_board_fields,
    },
    html::html,
    navigator::Navigator,
    reactive::memo,
    state::EngineState,
    text::t,
};

const FORM: &str = ".play-form";

pub fn home() -> AnyView {
    effect(|| {
        if let Some(saved) = Shelf::Tab.load::<SavedSeries>() {
            Shelf::Tab.save(&saved.close());
        }
    });
    let link = |address: &'static str, icon, title: &'static str, about: &'static str| {
        html! {
            <a class="button" href=address>
                <Icon name=icon />
                <span>{title} <small aria-hidden="true">{about}</small></span>
            </a>
        }
    };
    html! {
        <Page title=t!(app.home_title).to_owned() class="home">
            <TopBar />
            <div class="hero">
                <BoardArt picture=Picture::strip() class="strip" />
                <h1 tabindex="-1"><Logo /></h1>
                <p>{t!(app.tagline)}</p>
                <BoardArt picture=Picture::example("3x3 a1 c1 b1 b2 c3 a3") class="won" />
            </div>
            <PlayForm />
            <nav class="links">
                {link("/daily", "calendar", t!(daily.link), t!(daily.about))}
                {link("/rush", "timer", t!(rush.title), t!(rush.about))}
                {link("/watch", "eye", t!(watch.title), t!(watch.about))}
                {link("/stats", "stats", t!(stats.title), t!(stats.about))}
                {link("/help", "help", t!(help.link), t!(help.title))}
            </nav>
        </Page>
    }
}

/// The fields hold the choices, and the shared state follows them.
#[component]
fn PlayForm() -> AnyView {
    let state = expect_context::<EngineState>();
    state.choose(Matchup::default());
    let is_custom = RwSignal::new(false);
    let rules = memo(move |_| state.choices().rules);
    let level = memo(move |_| state.choices().level().unwrap_or(Level::Smart));

    let follow_fields = move || {
        let fields = read_board_fields(&page::find(FORM)?)?;
        let matchup = fields.matchup().ok()?;
        is_custom.set(fields.is_custom());
        state.choose(matchup.clone());
        Some(matchup)
    };
    effect(move || {
        if let Some(element) = page::find(FORM) {
            form::recall(&element);
            follow_fields();
        }
    });
    let navigator = expect_context::<Navigator>();
    // If the fields are impossible, the browser sends them and the server says why.
    let on_submit = move |event: SubmitEvent| {
        if let Some(matchup) = follow_fields() {
            event.prevent_default();
            let address = PlayAddress::opening(matchup, chance::toss());
            navigator.go(address.to_string());
        }
    };
    let challenge = move || {
        let choices = state.choices();
        let computer_starts = choices.level().is_some() && choices.starts == Starts::Them;
        let words = if computer_starts {
            t!(rules.starter_wins)
        } else {
            t!(rules.challenge)
        };
        starter_wins(choices.rules).then_some(words)
    };

    html! {
        <form
            class="card play-form"
            action="/start"
            autocomplete="off"
            data-remembered=""
            on:input=move |_| _ = follow_fields()
            on:submit=on_submit
        >
            <OpponentFields />
            <DifficultyPicker level />
            <NameFields />
            <BoardPicker rules is_custom />
            <RoundFields starts=&Starts::ALL />
            <button type="submit" class="button primary"><Icon name="play" /> {t!(action.play)}</button>
        </form>
        <p class="challenge">{challenge}</p>
    }
}

#[component]
fn OpponentFields() -> AnyView {
    html! {
        <Field class="opponents" legend=t!(home.opponent)>
            <div class="segments">
                <Choice name="opponent" value="computer" checked=true>
                    <Icon name="robot" />
                    {t!(home.computer)}
                </Choice>
                <Choice name="opponent" value="friend" checked=false>
                    <Icon name="friends" />
                    {t!(home.friend)}
                </Choice>
                <a class="choice" href="/online"><Icon name="globe" /> {t!(home.online)}</a>
            </div>
        </Field>
    }
}

#[component]
fn NameFields() -> AnyView {
    let input = |name: &'static str, label: &'static str| {
        let most = Name::MAX_LETTERS.to_string();
        html! { <input type="text" name=name aria-label=label placeholder=label maxlength=most /> }
    };
    html! {
        <Field class="names" legend=t!(home.names)>
            <div>{input("name1", t!(home.first_name))} {input("name2", t!(home.second_name))}</div>
        </Field>
    }
}
