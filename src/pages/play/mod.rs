mod advice;
mod rehearsal;
mod sequel;
mod state;

use leptos::prelude::*;
use noughts_board::Outcome;
use noughts_play::{Event, Picture, Series, address::PlayAddress};
use noughts_presentation::{names, phrases, regions};

use noughts_words::message;

use self::state::PlayStore;
use super::frame::{LiveBoard, Page, on_shortcut, use_is_unsaved, with_address};
use crate::{
    browser::chance,
    components::{
        ActionButton, BoardFocus, Confetti, Key, LinkButton, MoveList, PlaceButton, ResultModal,
        RulesCard, Scoreboard, Sides, Status, Tally, aim_prompt,
    },
};

#[component]
pub fn PlayPage() -> impl IntoView {
    let parse = |query: &str| PlayAddress::parse(query, chance::shared_toss());
    with_address(parse, |address| view! { <Play address /> })
}

#[component]
fn Play(address: PlayAddress) -> impl IntoView {
    let (rules, you) = (address.matchup.rules, address.matchup.you);
    let (state, focus) = (PlayStore::new(address.into()), BoardFocus::new());
    state.start();
    rehearsal::rehearse();
    on_shortcut(move |key| match key {
        'u' => state.undo(),
        't' => state.ask_for_hint(),
        _ => {}
    });

    let (locale, advice) = (state.locale, advice::follow(state));
    let (heading, sides) = state.peek(|model| {
        let narration = model.narration(locale);
        (
            narration.title(),
            Sides::new(you, |side| narration.name(side)),
        )
    });
    let subheading = names::rules(locale, rules);
    let title = message!(
        locale,
        app.title,
        page = format!("{heading} · {subheading}")
    );
    let picture = state.derive(move |model| {
        let mut picture = Picture::of(model.series.game(), model.series.playable());
        (picture.hint, picture.lit) = advice.with(|advice| (advice.hint, advice.lit));
        picture
    });
    let status = state.narrate(move |it| {
        phrases::sentences(&[
            Some(it.state()),
            regions::directions(locale, it.series.game(), false),
            advice.get().words,
            it.score(),
        ])
    });
    let news = state.narrate(move |it| {
        let (advice, ply) = (advice.get(), it.series.game().moves().len());
        let news = (!advice.is_asked).then(|| it.announcement());
        let vanishing = it.detail().warning.filter(|_| advice.hint.is_some());
        (ply, phrases::sentences(&[news, advice.words, vanishing]))
    });
    let detail = state.narrate(move |it| {
        let (advice, mut detail) = (advice.get(), it.detail());
        detail.news = advice.words.or(detail.news);
        detail
    });
    let prompt = Memo::new(move |_| {
        aim_prompt(locale, &picture.read(), focus).filter(|_| advice.read().words.is_none())
    });
    let mark = state.series(|series| match series.round().outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => series.round().turn(),
    });
    let docked = state.series(|series| series.shown_result().is_some());
    let (score, turn) = (
        state.series(Series::score),
        state.series(|series| series.round().turn()),
    );
    let on_choose = Callback::new(move |cell| state.dispatch(Event::Chose(cell)));
    let hint = rules.offers().hints.then_some(Key::Hint);
    let keys = [&Key::PLAYING[..], &[Key::Undo], hint.as_slice()].concat();
    view! {
        <Page title class="play" heading subheading picture docked news keys>
            <Scoreboard sides=sides.clone() score turn />
            <Status mark headline=state.narrate(|it| it.headline()) detail prompt />
            <LiveBoard picture status focus on_choose />
            <RoundResult state sides focus />
            <Actions state focus />
            <RulesCard rules />
            <MoveList game=state.series(|series| series.game().clone()) />
            <Confetti when=state.series(Series::shows_confetti) />
        </Page>
    }
}

#[component]
fn RoundResult(state: PlayStore, sides: Sides, focus: BoardFocus) -> impl IntoView {
    let (locale, is_unsaved, score) = (state.locale, use_is_unsaved(), state.series(Series::score));
    let (outcome, sequel) = (state.series(Series::shown_result), sequel::follow(state));
    let has_offer = Memo::new(move |_| sequel.read().has_offer);
    move || {
        let (outcome, sides) = (outcome.get()?, sides.clone());
        let (title, reason, review) = state.peek(|model| {
            let (narration, review) = (model.narration(locale), model.play_address().review());
            (
                narration.result(outcome),
                narration.result_reason(outcome),
                review.to_string(),
            )
        });

        let setup = state.peek(|model| model.series.setup());
        let is_loss = matches!(outcome, Outcome::Win(side) if !setup.is_person(side));
        let on_close = move || state.dispatch(Event::CloseResult);
        let again = move || {
            let class = if has_offer.get() {
                "button quiet"
            } else {
                "button primary"
            };
            view! { <ActionButton class icon="restart" label=message!(locale, action.play_again) on_press=move || state.restart() /> }
        };
        Some(view! {
            <ResultModal outcome is_loss title reason is_unsaved board=focus on_close>
                <Tally sides score />
                {move || sequel.get().view.run()}
                {again}
                <LinkButton to=review icon="search" label=message!(locale, review.title) />
                <ActionButton class="button quiet" icon="undo" label=message!(locale, action.undo) on_press=move || state.undo() />
            </ResultModal>
        })
    }
}

#[component]
fn Actions(state: PlayStore, focus: BoardFocus) -> impl IntoView {
    let locale = state.locale;
    let offers_draw = state.series(|series| series.round().offers_draw());
    let can_move = state.series(|series| !series.playable().is_empty());
    let call_draw = move || {
        focus.focus();
        state.call_draw();
    };
    let hint = state.peek(|it| it.matchup.rules.offers().hints).then(|| {
        view! { <ActionButton icon="bulb" label=message!(locale, action.hint) enabled=can_move on_press=move || state.ask_for_hint() /> }
    });
    view! {
        <div class="actions aids">
            <ActionButton
                icon="undo"
                label=message!(locale, action.undo)
                enabled=state.series(|series| series.can_undo() || series.abandoned().is_some())
                on_press=move || state.undo()
            />
            {hint}
            <Show when=move || offers_draw.get()>
                <ActionButton icon="equal" label=message!(locale, action.call_draw) enabled=can_move on_press=call_draw />
            </Show>
            <ActionButton icon="restart" label=message!(locale, action.restart) on_press=move || state.restart() />
            {state.peek(|it| it.matchup.rules.is_on_paper()).then(|| view! { <PlaceButton focus /> })}
        </div>
    }
}
