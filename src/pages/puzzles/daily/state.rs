use leptos::prelude::*;
use noughts_address::DailyAddress;
use noughts_game::Delay;
use noughts_puzzles::{Attempt, Date, State};
use noughts_rules::Cell;
use noughts_saves::{Keyed, PuzzleId, PuzzleRecord, SavedTries};

use crate::{
    browser::{clock, slices, storage::Shelf, tasks::Tasks},
    history::History,
    pages::puzzles::{Scene, judge, puzzle_file, sound},
    preferences::Preferences,
    sounds::Sounds,
    text::t,
};

/// Signals over the attempt at one date's puzzle.
#[derive(Clone, Copy)]
pub struct Daily {
    /// Fixed when the page opens, so that a puzzle finished after midnight counts for its own date.
    pub date: RwSignal<Option<Date>>,
    is_early: RwSignal<bool>,
    has_failed: RwSignal<bool>,
    pub attempt: RwSignal<Option<Attempt>>,
    pub shows_result: RwSignal<bool>,
    preferences: Preferences,
    pub history: History,
    sounds: Sounds,
}

impl Daily {
    pub fn open(DailyAddress(asked): DailyAddress) -> Daily {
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
                let tries = Shelf::Tab.load::<SavedTries>();
                let tries = tries.filter(|tries| tries.id == PuzzleId::Daily(date));
                let mistakes = tries.map_or(0, |tries| tries.mistakes);
                let attempt = puzzle.map(|puzzle| Attempt::after_mistakes(puzzle, mistakes));
                daily.attempt.set(attempt.ok());
            }
        });
        daily
    }

    /// The first solving of this date's puzzle.
    pub fn record(self) -> Option<PuzzleRecord> {
        self.history.puzzle(PuzzleId::Daily(self.date.get()?))
    }

    pub fn scene(self) -> Scene {
        match &*self.attempt.read() {
            Some(attempt)
                if attempt.game() == attempt.puzzle().game() && self.record().is_some() =>
            {
                Scene::of(attempt).with_remark(t!(daily.solved_before))
            }
            Some(attempt) => Scene::of(attempt),
            None if self.is_early.get() => {
                Scene::without_puzzle(t!(daily.early), Some(t!(daily.early_about)))
            }
            None => Scene::loading(self.has_failed.get()),
        }
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        self.attempt.write().as_mut().map(change)
    }

    pub fn play(self, cell: Cell) {
        if let Some(Ok(())) = self.change(|attempt| attempt.play(cell)) {
            self.after_move();
        }
    }

    fn after_move(self) {
        if let (Some(attempt), Some(date)) =
            (&*self.attempt.read_untracked(), self.date.get_untracked())
        {
            sound(self.sounds, attempt);
            match attempt.state() {
                State::Solved => {
                    self.history
                        .offer(PuzzleRecord::daily(date, attempt, clock::now()));
                    Shelf::Tab.remove(SavedTries::KEY);
                }
                State::Wrong(_) => Shelf::Tab.save(&SavedTries {
                    id: PuzzleId::Daily(date),
                    mistakes: attempt.mistakes(),
                }),
                State::ToPlay | State::Judging => {}
            }
        }
    }

    /// Does what a state calls for without the player.
    pub async fn proceed(self, state: Option<State>) {
        if state == Some(State::Judging) {
            slices::sleep(self.preferences.milliseconds(Delay::Pause)).await;
            let step = |nodes| self.change(|attempt| attempt.step(nodes));
            judge(step, || self.after_move()).await;
        } else if state == Some(State::Solved) {
            slices::sleep(self.preferences.milliseconds(Delay::Result)).await;
            self.shows_result.set(true);
        }
    }
}
