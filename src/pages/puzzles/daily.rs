use leptos::prelude::*;
use noughts_address::{DailyAddress, ReviewAddress};
use noughts_catalogue::names;
use noughts_game::Delay;
use noughts_puzzles::{Attempt, Date, State};
use noughts_rules::{Cell, Mark, Outcome};
use noughts_saves::{PuzzleRecord, PuzzleStatistics};

use super::{PuzzleBoard, Scene, calendar::Calendar, puzzle_file, rules_name, sound};
use crate::{
    browser::{clock, effect, sharing, slices, tasks::Tasks},
    components::{
        ActionButton, Confetti, LinkButton, Page, ResultModal, Sharing, Sheet, SheetButton, TopBar,
        focus_board, on_shortcut,
    },
    history::History,
    html::html,
    pages::error::bad_address,
    preferences::Preferences,
    sounds::Sounds,
    text::{locale, t},
};

#[derive(Clone, Copy)]
struct Daily {
    /// Fixed when the page opens, so that a puzzle finished after midnight counts for its own date.
    date: RwSignal<Option<Date>>,
    is_early: RwSignal<bool>,
    has_failed: RwSignal<bool>,
    attempt: RwSignal<Option<Attempt>>,
    shows_result: RwSignal<bool>,
    preferences: Preferences,
    history: History,
    sounds: Sounds,
}

impl Daily {
    fn open(DailyAddress(asked): DailyAddress) -> Daily {
        let daily = Daily {
            date: RwSignal::new(None),
            is_early: RwSignal::new(false),
            has_failed: RwSignal::new(false),
            attempt: RwSignal::new(None),
            shows_result: RwSignal::new(false),
            preferences: expect_context(),
            history: expect_context(),
            sounds: expect_context(),
        };
        Tasks::follow(move || async move {
            // A clock that has been reset still gets a puzzle.
            let today = clock::today().max(Date::FIRST_DAILY);
            let date = asked.unwrap_or(today);
            daily.date.set(Some(date));
            daily.is_early.set(date > today);
            if date <= today {
                let puzzle = puzzle_file(|| daily.has_failed.set(true)).await.daily(date);
                daily.has_failed.set(puzzle.is_err());
                daily.attempt.set(puzzle.ok().map(Attempt::new));
            }
        });
        daily
    }

    fn scene(self) -> Scene {
        match &*self.attempt.read() {
            Some(attempt) => Scene::of(attempt),
            None if self.is_early.get() => {
                Scene::without_puzzle(t!(daily.early), Some(t!(daily.early_about)))
            }
            None => Scene::loading(self.has_failed.get()),
        }
    }

    fn change<T>(self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        self.attempt.write().as_mut().map(change)
    }

    fn play(self, cell: Cell) {
        if let Some(Ok(())) = self.change(|attempt| attempt.play(cell)) {
            self.after_move();
        }
    }

    fn after_move(self) {
        if let (Some(attempt), Some(date)) =
            (&*self.attempt.read_untracked(), self.date.get_untracked())
        {
            sound(self.sounds, attempt);
            if attempt.state() == State::Solved {
                self.history
                    .offer(PuzzleRecord::daily(date, attempt, clock::now()));
            }
        }
    }

    /// Does what a state calls for without the player.
    async fn proceed(self, state: Option<State>) {
        if state == Some(State::Judging) {
            slices::sleep(self.preferences.milliseconds(Delay::Pause)).await;
            slices::run(|nodes| {
                self.change(|attempt| attempt.step(nodes))
                    .expect("it is being judged")
            })
            .await;
            self.after_move();
        } else if state == Some(State::Solved) {
            slices::sleep(self.preferences.milliseconds(Delay::Result)).await;
            self.shows_result.set(true);
        }
    }
}

pub fn daily(query: &str) -> AnyView {
    let daily = match DailyAddress::parse(query) {
        Ok(address) => Daily::open(address),
        Err(error) => return bad_address(&error),
    };
    let state = Memo::new(move |_| daily.attempt.read().as_ref().map(Attempt::state));
    Tasks::follow(move || daily.proceed(state.get()));
    let statistics = RwSignal::new(PuzzleStatistics::default());
    effect(move || statistics.set(daily.history.puzzles()));

    let scene = Memo::new(move |_| daily.scene());
    let picture = Memo::new(move |_| scene.read().picture.clone());
    let standing = Memo::new(move |_| {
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
    let is_solved = Memo::new(move |_| state.get() == Some(State::Solved));
    let share_text = Callback::new(move |()| {
        is_solved
            .get()
            .then(|| share_text(daily, &statistics.read()))
            .flatten()
            .unwrap_or_default()
    });

    html! {
        <Page title=t!(app.title, page = t!(daily.title)) class="play puzzle" picture docked=Memo::new(move |_| daily.shows_result.get())>
            <TopBar heading=t!(daily.title).to_owned() subheading=rules_name(scene) />
            <PuzzleBoard scene picture standing on_choose=Callback::new(move |cell| daily.play(cell)) />
            {move || daily.shows_result.get().then(|| untrack(|| result(daily)))}
            <Actions daily state />
            {move || is_solved.get().then(Confetti)}
            <Calendar shown=daily.date statistics />
            <Sheet id="sharing" title=t!(share.title)><Sharing label=t!(result.label) text=share_text /></Sheet>
        </Page>
    }
}

/// Tells how it went, and nothing of the moves.
fn share_text(daily: Daily, statistics: &PuzzleStatistics) -> Option<String> {
    let (date, attempt) = (daily.date.get()?, daily.attempt.read());
    let (puzzle, mistakes) = (attempt.as_ref()?.puzzle(), attempt.as_ref()?.mistakes());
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
            <SheetButton class="button quiet" opens="calendar" icon="calendar" label=t!(daily.calendar) />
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
    let offer = move || match state.get()? {
        State::Wrong(_) => Some(
            html! { <ActionButton class="button primary" icon="undo" label=t!(puzzle.retry) on_press=retry /> },
        ),
        State::Solved => {
            Some(html! { <SheetButton opens="sharing" icon="share" label=t!(share.title) /> })
        }
        State::ToPlay | State::Judging => None,
    };
    html! {
        <div class="actions">
            {offer}
            <SheetButton opens="calendar" icon="calendar" label=t!(daily.calendar) />
        </div>
    }
}
