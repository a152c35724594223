mod calendar;
mod state;

use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_address::{DailyAddress, ReviewAddress};
use noughts_catalogue::{names, puzzles};
use noughts_puzzles::{Attempt, State};
use noughts_rules::{Mark, Outcome};

use self::{
    calendar::Calendar,
    state::{Daily, DailyState},
};
use super::{
    frame::{on_shortcut, use_is_unsaved, with_address},
    puzzle::PuzzleBoard,
};
use crate::{
    browser::{clock, sharing},
    components::{
        ActionButton, BoardFocus, Confetti, Key, LinkButton, ResultModal, Sharing, Sheet,
        SheetButton,
    },
    services::use_today,
};

#[component]
pub fn DailyPage() -> impl IntoView {
    with_address(
        DailyAddress::parse,
        |address| view! { <DailyPuzzle address /> },
    )
}

#[component]
fn DailyPuzzle(address: DailyAddress) -> impl IntoView {
    let (today, focus, is_unsaved) = (use_today(), BoardFocus::new(), use_is_unsaved());
    let state = DailyState::open(address, today);
    let (locale, results, ceremony) = (state.locale, state.services.results, state.timing.ceremony);
    let (date, stage) = (state.derive(|daily| daily.date), state.derive(Daily::state));
    let (statistics, record) = (
        results.follow_puzzles(today),
        results.follow_daily(date.into()),
    );

    let scene = state.derive(move |daily| daily.scene(locale, record.read().is_some()));
    let standing = Memo::new(move |_| {
        let label = match *record.read() {
            Some(_) => td_string!(locale, daily.solved),
            None => td_string!(locale, daily.puzzle),
        };
        let name = |date| clock::date_name(locale, date, clock::DAY_AND_MONTH);
        let streak = statistics.read().streak;
        vec![
            (label, date.get().map_or("…".to_owned(), name)),
            (td_string!(locale, stats.streak), streak.current.to_string()),
            (
                td_string!(locale, stats.best_streak),
                streak.best.to_string(),
            ),
        ]
    });
    let share_text = state.derive(move |daily| {
        let (date, rules) = (daily.date?, daily.attempt.as_ref()?.game().rules());
        let (mistakes, streak) = (record.get()?.mistakes, statistics.read().streak.current);
        let text = puzzles::share(locale, date, &names::rules(locale, rules), mistakes, streak)?;
        Some(text + "\n" + &sharing::link(&DailyAddress(Some(date)).to_string()))
    });
    // Review would give the answer away, so it is for a puzzle that has been solved.
    let review = state.derive(move |daily| {
        let attempt = daily.attempt.as_ref().filter(|_| record.read().is_some())?;
        let at = attempt.puzzle().game().moves().len();
        let (puzzle, game) = (Some(at), attempt.game().clone());
        let address = ReviewAddress {
            at,
            puzzle,
            ..ReviewAddress::new(game, Mark::X)
        };
        Some(address.to_string())
    });
    let is_wrong = Memo::new(move |_| matches!(stage.get(), Some(State::Wrong(_))));
    let retry = move || {
        focus.focus();
        state.attempt(Attempt::retry);
    };
    on_shortcut(move |key| _ = (key == 'u' && is_wrong.get_untracked()).then(retry));

    let docked =
        Memo::new(move |_| stage.get() == Some(State::Solved) && ceremony.get().shows_result());
    let (share, calendar) = (
        td_string!(locale, share.title),
        td_string!(locale, daily.calendar),
    );
    let review_link = move |class| {
        let label = td_string!(locale, review.title);
        move || {
            review
                .get()
                .map(|to| view! { <LinkButton class to icon="search" label /> })
        }
    };
    let result = move || {
        let reason = match state.peek(|daily| daily.attempt.as_ref().map_or(0, Attempt::mistakes)) {
            0 => td_string!(locale, daily.first_try).to_owned(),
            count => td_string!(locale, daily.with_mistakes, count),
        };
        let (title, on_close) = (
            td_string!(locale, puzzle.solved).to_owned(),
            state.timing.on_close(),
        );
        view! {
            <ResultModal outcome=Outcome::Win(Mark::X) title reason is_unsaved board=focus on_close>
                <SheetButton class="button primary" opens="sharing" icon="share" label=share />
                {review_link("button quiet")}
                <SheetButton class="button quiet" opens="days" icon="calendar" label=calendar />
            </ResultModal>
        }
    };
    let (heading, on_choose) = (
        td_string!(locale, daily.title),
        Callback::new(move |cell| state.play(cell)),
    );
    view! {
        <PuzzleBoard heading class="play puzzle" scene standing docked keys=&[Key::Undo] focus on_choose>
            <Show when=move || docked.get()>{result()}</Show>
            <div class="actions">
                <Show when=move || is_wrong.get()>
                    <ActionButton class="button primary" icon="undo" label=td_string!(locale, puzzle.retry) on_press=retry />
                </Show>
                <Show when=move || !is_wrong.get() && record.read().is_some()>
                    <SheetButton opens="sharing" icon="share" label=share /> {review_link("button")}
                </Show>
                <SheetButton opens="days" icon="calendar" label=calendar />
            </div>
            <Confetti when=Memo::new(move |_| ceremony.get().shows_confetti()) />
            <Calendar shown=date statistics />
            <Sheet id="sharing" title=share>
                <Sharing
                    label=td_string!(locale, result.label)
                    text=move || share_text.get().unwrap_or_default()
                    on_copy=move |words| state.services.announcer.say(words)
                />
            </Sheet>
        </PuzzleBoard>
    }
}
