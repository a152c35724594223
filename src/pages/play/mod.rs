mod advice;

use leptos::prelude::*;
use noughts_address::PlayAddress;
use noughts_catalogue::{Narrator, names, phrases};
use noughts_game::{Event, Series};
use noughts_rules::Outcome;

use self::advice::Advice;
use super::error::bad_address;
use crate::{
    announcer::Announcer,
    browser::{address_bar, chance, effect, storage::Shelf},
    components::{
        ActionButton, Board, Confetti, LinkButton, MoveList, Page, Picture, ResultModal, RulesCard,
        Scoreboard, Sides, Status, Tally, TopBar, board_keys, focus_board, on_shortcut,
    },
    html::html,
    reactive::memo,
    state::EngineState,
    text::{locale, t},
};

pub fn play(query: &str) -> AnyView {
    match PlayAddress::parse(query, chance::shared_toss()) {
        Ok(address) => html! { <Table address /> },
        Err(error) => bad_address(&error),
    }
}

#[component]
fn Table(address: PlayAddress) -> AnyView {
    let state = expect_context::<EngineState>();
    let rules = address.matchup.rules;
    state.open(address);
    keep_running(state);

    let heading = untrack(|| state.tell(|narrator| narrator.title()));
    let subheading = memo(move |_| names::rules(locale(), rules));
    let title = t!(
        app.title,
        page = [heading.clone(), subheading.get_untracked()].join(" · ")
    );
    let sides = untrack(|| state.tell(sides));
    let advice = advice::follow(state);
    let bare = state.derive(|series| Picture::of(series.game(), series.playable()));
    let picture = memo(move |_| {
        let Advice { hint, lit, .. } = *advice.read();
        Picture {
            hint,
            lit,
            ..bare.get()
        }
    });
    let confetti = state.derive(Series::shows_confetti);
    let on_choose = Callback::new(move |cell| state.dispatch(Event::Chose(cell)));
    let status = memo(move |_| {
        let words = state.tell(|narrator| narrator.state());
        phrases::sentences(&[Some(words), advice.get().words])
    });
    board_keys(picture, status, None, on_choose);
    on_shortcut(move |key| match key {
        'u' => state.dispatch(Event::Undo),
        't' => state.ask_for_hint(),
        _ => {}
    });

    html! {
        <Page title class="play" picture docked=state.derive(|series| series.shown_result().is_some())>
            <TopBar heading subheading />
            <Scoreboard sides score=state.derive(Series::score) turn=state.derive(|series| series.round().turn()) />
            <RoundStatus advice />
            <Board picture on_choose />
            <RoundResult />
            <Actions />
            <RulesCard rules />
            <MoveList game=state.derive(|series| series.game().clone()) />
            {move || confetti.get().then(Confetti)}
        </Page>
    }
}

/// Runs the series while the page is open, and keeps what a reload needs.
fn keep_running(state: EngineState) {
    effect(move || {
        state.start(Shelf::Tab.load());
        on_cleanup(move || state.dispatch(Event::Stop));
    });
    let address = memo(move |_| state.address().to_string());
    effect(move || address_bar::replace(&address.read()));
    let saved = memo(move |_| state.saved(address.get()));
    effect(move || Shelf::Tab.save(&*saved.read()));
}

fn sides(narrator: Narrator) -> Sides {
    let you = narrator.matchup.you;
    Sides {
        you,
        your_name: narrator.name(you),
        their_name: narrator.name(you.other()),
    }
}

#[component]
fn RoundStatus(advice: Memo<Advice>) -> AnyView {
    let state = expect_context::<EngineState>();
    let news = memo(move |_| {
        let (ply, news) = state.tell(|narrator| {
            (
                narrator.series.game().moves().len(),
                narrator.announcement(),
            )
        });
        let Advice {
            words, is_asked, ..
        } = advice.get();
        (
            ply,
            phrases::sentences(&[(!is_asked).then_some(news), words]),
        )
    });
    let detail = memo(move |_| {
        let mut detail = state.tell(|narrator| narrator.detail());
        let Advice {
            words, is_asked, ..
        } = advice.get();
        detail.news = words.or(detail.news);
        // A hint may need both lines.
        detail.warning.take_if(|_| is_asked);
        detail
    });
    expect_context::<Announcer>().follow(news);
    let mark = state.derive(|series| match series.round().outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => series.round().turn(),
    });
    html! {
        <Status
            mark
            headline=state.narrate(|narrator| narrator.headline())
            detail
        />
    }
}

#[component]
fn RoundResult() -> AnyView {
    let state = expect_context::<EngineState>();
    let shown = state.narrate(|narrator| {
        let outcome = narrator.series.shown_result()?;
        Some((
            outcome,
            narrator.result(outcome),
            narrator.result_reason(outcome),
            sides(narrator),
        ))
    });
    let score = state.derive(Series::score);
    let modal = move || {
        let (outcome, title, reason, sides) = shown.get()?;
        let review = untrack(|| state.address()).review().to_string();
        Some(html! {
            <ResultModal outcome title reason on_close=Callback::new(move |()| state.dispatch(Event::CloseResult))>
                <Tally sides score />
                <ActionButton class="button primary" icon="restart" label=t!(action.play_again) on_press=Callback::new(move |()| state.restart()) />
                <LinkButton to=review icon="search" label=t!(review.title) />
                <ActionButton class="button quiet" icon="undo" label=t!(action.undo) on_press=Callback::new(move |()| state.dispatch(Event::Undo)) />
            </ResultModal>
        })
    };
    html! { {modal} }
}

#[component]
fn Actions() -> AnyView {
    let state = expect_context::<EngineState>();
    let offers_draw = state.derive(|series| series.round().offers_draw());
    let call_draw = Callback::new(move |()| {
        focus_board();
        state.dispatch(Event::CallDraw);
    });
    let draw_button = move || html! { <ActionButton icon="equal" label=t!(action.call_draw) on_press=call_draw /> };
    html! {
        <div class="actions">
            <ActionButton
                icon="undo"
                label=t!(action.undo)
                enabled=state.derive(Series::can_undo)
                on_press=Callback::new(move |()| state.dispatch(Event::Undo))
            />
            <ActionButton
                icon="bulb"
                label=t!(action.hint)
                enabled=state.derive(|series| !series.playable().is_empty())
                on_press=Callback::new(move |()| state.ask_for_hint())
            />
            {move || offers_draw.get().then(draw_button)}
            <ActionButton icon="restart" label=t!(action.restart) on_press=Callback::new(move |()| state.restart()) />
        </div>
    }
}
