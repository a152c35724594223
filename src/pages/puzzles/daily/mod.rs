mod calendar;
mod state;

use leptos::prelude::*;
use noughts_address::{DailyAddress, ReviewAddress};
use noughts_catalogue::names;
use noughts_puzzles::{Attempt, State};
use noughts_rules::{Mark, Outcome};
use noughts_saves::PuzzleStatistics;

use self::{calendar::Calendar, state::Daily};
use super::{PuzzleBoard, rules_name};
use crate::{
    browser::{clock, effect, sharing, tasks::Tasks},
    components::{
        ActionButton, Confetti, LinkButton, Page, ResultModal, Sharing, Sheet, SheetButton, TopBar,
        focus_board, on_shortcut,
    },
    html::html,
    pages::error::bad_address,
    reactive::memo,
    text::{locale, t},
};

pub fn daily(query: &str) -> AnyView {
    let daily = match DailyAddress::parse(query) {
        Ok(address) => Daily::open(address),
        Err(error) => return bad_address(&error),
    };
    let state = memo(move |_| daily.attempt.read().as_ref().map(Attempt::state));
    Tasks::follow(move || daily.proceed(state.get()));
    let statistics = RwSignal::new(PuzzleStatistics::default());
    effect(move || statistics.set(daily.history.puzzles()));

    let scene = memo(move |_| daily.scene());
    let picture = memo(move |_| scene.read().picture.clone());
    let standing = memo(move |_| {
        let (date, statistics) = (daily.date.get(), statistics.read());
        let is_solved = date.is_some_and(|date| statistics.solved.contains(&date));
        let label = if is_solved {
            t!(daily.solved)
        } else {
            t!(daily.puzzle)
        };
        let date = date.map_or("…".to_owned(), |date| {
            clock::date_name(locale(), date, clock::DAY_AND_MONTH)
        });
        vec![
            (label, date),
            (t!(stats.streak), statistics.streak.current.to_string()),
            (t!(stats.best_streak), statistics.streak.best.to_string()),
        ]
    });
    let is_solved = memo(move |_| state.get() == Some(State::Solved));
    let share_text =
        Callback::new(move |()| share_text(daily, &statistics.read()).unwrap_or_default());

    html! {
        <Page title=t!(app.title, page = t!(daily.title)) class="play puzzle" picture docked=memo(move |_| daily.shows_result.get())>
            <TopBar heading=t!(daily.title).to_owned() subheading=rules_name(scene) />
            <PuzzleBoard scene picture standing on_choose=Callback::new(move |cell| daily.play(cell))>
                {move || daily.shows_result.get().then(|| untrack(|| result(daily)))}
                <Actions daily state />
            </PuzzleBoard>
            {move || is_solved.get().then(Confetti)}
            <Calendar shown=daily.date statistics />
            <Sheet id="sharing" title=t!(share.title)><Sharing label=t!(result.label) text=share_text /></Sheet>
        </Page>
    }
}

/// Tells how it went the first time, and nothing of the moves.
fn share_text(daily: Daily, statistics: &PuzzleStatistics) -> Option<String> {
    let (date, attempt) = (daily.date.get()?, daily.attempt.read());
    let (puzzle, mistakes) = (attempt.as_ref()?.puzzle(), daily.record()?.mistakes);
    let tries = "🟪".repeat(mistakes.min(9) as usize) + "🟨";
    let lines = [
        t!(
            daily.share,
            number = date.daily_number()?,
            rules = names::rules(locale(), puzzle.game().rules())
        ),
        t!(daily.share_tries, tries, streak = statistics.streak.current),
        sharing::link(&DailyAddress(Some(date)).to_string()),
    ];
    Some(lines.join("\n"))
}

fn result(daily: Daily) -> Option<AnyView> {
    let attempt = daily.attempt.read();
    let attempt = attempt.as_ref()?;
    let reason = match attempt.mistakes() {
        0 => t!(daily.first_try).to_owned(),
        count => t!(daily.with_mistakes, count),
    };
    let review = ReviewAddress {
        at: attempt.puzzle().game().moves().len(),
        ..ReviewAddress::new(attempt.game().clone(), Mark::X)
    };
    let on_close = Callback::new(move |()| daily.shows_result.set(false));
    Some(html! {
        <ResultModal outcome=Outcome::Win(Mark::X) title=t!(puzzle.solved).to_owned() reason on_close>
            <SheetButton class="button primary" opens="sharing" icon="share" label=t!(share.title) />
            <LinkButton to=review.to_string() icon="search" label=t!(review.title) />
            <SheetButton class="button quiet" opens="days" icon="calendar" label=t!(daily.calendar) />
        </ResultModal>
    })
}

#[component]
fn Actions(daily: Daily, state: Memo<Option<State>>) -> AnyView {
    let retry = Callback::new(move |()| {
        if matches!(state.get_untracked(), Some(State::Wrong(_))) {
            focus_board();
            daily.change(Attempt::retry);
        }
    });
    on_shortcut(move |key| {
        if key == 'u' {
            retry.run(());
        }
    });
    let can_share = memo(move |_| daily.record().is_some());
    let offer = move || match state.get()? {
        State::Wrong(_) => Some(
            html! { <ActionButton class="button primary" icon="undo" label=t!(puzzle.retry) on_press=retry /> },
        ),
        _ => can_share
            .get()
            .then(|| html! { <SheetButton opens="sharing" icon="share" label=t!(share.title) /> }),
    };
    html! {
        <div class="actions">
            {offer}
            <SheetButton opens="days" icon="calendar" label=t!(daily.calendar) />
        </div>
    }
}
