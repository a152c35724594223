use leptos::prelude::*;
use noughts_learn::coach::{Mode, Tour};
use noughts_play::Step;
use noughts_words::message;

use super::{
    state::{Phase, ReviewStore},
    tools::Tools,
};
use crate::{
    browser::{events, page},
    components::{ActionButton, BoardFocus, Icon, PlaceButton, SheetButton},
    pages::frame::on_step_keys,
};

/// Every button under the board. The stylesheet shows those whose class names the phase.
#[component]
pub fn Controls(state: ReviewStore, phase: Memo<Phase>, focus: BoardFocus) -> impl IntoView {
    let locale = state.locale;
    let (can_go_back, can_go_on) = (state.ask(Tour::can_go_back), state.ask(Tour::can_go_on));
    let on_step = Callback::new(move |step| state.change(|tour| tour.step(step)));
    on_step_keys(can_go_back, can_go_on, on_step);
    let step = move |step, icon, label, enabled: Memo<bool>| {
        view! { <ActionButton class="button wordless" icon label enabled on_press=move || on_step.run(step) /> }
    };
    let button = move |class, icon, label, action: fn(&mut Tour)| {
        view! { <ActionButton class icon label on_press=state.action(action) /> }
    };
    let is_playing = state.ask(Tour::is_playing);
    let pause = move || match is_playing.get() {
        true => ("pause", message!(locale, watch.pause)),
        false => ("play", message!(locale, review.resume)),
    };
    let has_more =
        state.ask(|tour| matches!(tour.mode(), Mode::Retry(it) if it.index + 1 < it.count()));
    let next = move || {
        match has_more.get() {
            true => message!(locale, review.next_slip),
            false => message!(locale, action.done),
        }
        .to_owned()
    };

    keep_focus(phase, focus);
    events::on_key(move |event| {
        let is_coaching = matches!(
            phase.get_untracked(),
            Phase::Why | Phase::Asking | Phase::Answered
        );
        (is_coaching && event.key() == "Escape" && !events::is_within(event, "dialog"))
            .then(|| state.change(Tour::resume));
    });
    let (can_explain, can_retry) = (state.ask(Tour::can_explain), state.ask(Tour::can_retry));
    let (why, retry, back) = (
        message!(locale, review.ask_why),
        message!(locale, puzzle.retry),
        message!(locale, review.come_back),
    );
    view! {
        <div class="controls" data-phase=move || phase.get().name()>
            <div class="steps">
                {step(Step::First, "first", message!(locale, steps.first), can_go_back)}
                {step(Step::Back, "left", message!(locale, steps.back), can_go_back)}
                {step(Step::Forward, "right", message!(locale, steps.forward), can_go_on)}
                {step(Step::Last, "last", message!(locale, steps.last), can_go_on)}
            </div>
            <div class="coaching">
                <PlaceButton focus />
                <ActionButton class="button ask-why" icon="eye" label=why enabled=can_explain on_press=state.action(Tour::explain) />
                <SheetButton class="button in-exploring" opens="rules" icon="hash" label=message!(locale, home.board) />
                <ActionButton class="button primary in-following" icon="restart" label=retry enabled=can_retry on_press=state.action(Tour::retry) />
                {button("button primary in-strayed", "undo", back, |tour| tour.go_to(tour.review().ply()))}
                <button type="button" class="button in-why pause" aria-label=move || pause().1 on:click=move |_| state.change(Tour::pause_or_play)>
                    {move || view! { <Icon name=pause().0 /> }}
                </button>
                {button("button in-why", "undo", back, Tour::resume)}
                {button("button in-asking", "bulb", message!(locale, action.hint), Tour::hint)}
                {button("button in-asking", "eye", message!(locale, daily.show_answer), Tour::show_answer)}
                <button type="button" class="button primary in-answered" on:click=move |_| state.change(Tour::retry_next)>{next}</button>
                {button("button in-asking in-answered", "close", message!(locale, rush.stop), Tour::resume)}
            </div>
            <div class="ways">
                <Tools state class="button" />
                <SheetButton class="button wordless" opens="more" icon="dots" label=message!(locale, home.more) />
            </div>
        </div>
    }
    .into_any()
}

/// A new phase hides the control that began it, so the focus goes to what comes next.
fn keep_focus(phase: Memo<Phase>, focus: BoardFocus) {
    Effect::new(move |before: Option<Phase>| {
        let now = phase.get();
        let next = match (before.unwrap_or(now), now) {
            (before, now) if before == now => return now,
            (_, Phase::Why) => Some(".coaching .pause"),
            (_, Phase::Answered) => Some(".coaching .in-answered"),
            (Phase::Why, _) => Some(".coaching .ask-why"),
            (Phase::Asking | Phase::Answered, Phase::Following) => Some(".coaching .in-following"),
            _ => None,
        };
        request_animation_frame(move || {
            if now == Phase::Answered || page::focus_is_unseen() {
                next.and_then(page::focus_first)
                    .unwrap_or_else(|| focus.focus());
            }
        });
        now
    });
}
