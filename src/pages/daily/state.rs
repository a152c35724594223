use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_address::DailyAddress;
use noughts_catalogue::Locale;
use noughts_game::{Ceremony, Delay};
use noughts_puzzles::{Attempt, Date, State};
use noughts_rules::Cell;
use noughts_saves::{DailyProgress, Keyed, PuzzleId, PuzzleRecord, SavedTries};

use crate::{
    browser::clock,
    game::Store,
    pages::puzzle::{Scene, judge, puzzle_file, sound},
};

pub type DailyState = Store<Daily>;

#[derive(Default)]
pub struct Daily {
    asked: Option<Date>,
    today: Option<Date>,
    /// Only the browser knows it.
    pub date: Option<Date>,
    is_early: bool,
    has_failed: bool,
    pub attempt: Option<Attempt>,
}

impl Daily {
    pub fn state(&self) -> Option<State> {
        self.attempt.as_ref().map(Attempt::state)
    }

    fn is_under_way(&self) -> bool {
        let is_begun = |it: &Attempt| it.mistakes() > 0 || !it.moves().is_empty();
        self.attempt.as_ref().is_some_and(is_begun) && self.state() != Some(State::Solved)
    }

    /// A puzzle that is under way keeps its date, even through a reload after midnight.
    fn address(&self) -> String {
        let fixed = self
            .date
            .filter(|_| self.is_under_way() || self.date != self.today);
        DailyAddress(self.asked.or(fixed)).to_string()
    }

    pub fn scene(&self, locale: Locale, was_solved: bool) -> Scene {
        match &self.attempt {
            Some(attempt) if attempt.moves().is_empty() && was_solved => {
                Scene::of(locale, attempt).with_remark(td_string!(locale, daily.solved_before))
            }
            Some(attempt) => Scene::of(locale, attempt),
            None if self.is_early => {
                let about = td_string!(locale, daily.early_about);
                Scene::without_puzzle(td_string!(locale, daily.early), Some(about))
            }
            None => Scene::loading(locale, self.has_failed),
        }
    }
}

impl DailyState {
    pub fn open(DailyAddress(asked): DailyAddress, today: Signal<Option<Date>>) -> DailyState {
        let state = Store::new(Daily {
            asked,
            ..Daily::default()
        });
        Effect::new(move |_| {
            let (today, mut daily) = (today.get(), state.model.write());
            daily.today = today;
            // Today's date, once in the address, must not hold the page there tomorrow.
            daily.asked.take_if(|date| Some(*date) == today);
            if !daily.is_under_way() {
                daily.date = daily.asked.or(today);
            }
            // A friend's link may come from where it is already tomorrow.
            daily.is_early = daily.date > Some(clock::today_anywhere());
        });
        state.run(|daily| daily.date.filter(|_| !daily.is_early), Self::load);
        state.run(Daily::state, Self::proceed);
        state.follow_address(Daily::address);
        state
    }

    async fn load(self, date: Option<Date>) {
        let Some(date) = date else { return };
        self.model.write().attempt = None;
        let puzzle = puzzle_file(|| self.model.write().has_failed = true)
            .await
            .daily(date);
        let (progress, mut daily) = (self.progress(date), self.model.write());
        daily.has_failed = puzzle.is_err();
        daily.attempt = puzzle.ok().map(|puzzle| progress.attempt(puzzle));
    }

    fn progress(self, date: Date) -> DailyProgress {
        let saves = self.services.saves;
        saves.load(&DailyProgress::key(date)).unwrap_or_else(|| {
            let tries = saves.load::<SavedTries>(SavedTries::KEY);
            let tries = tries.filter(|tries| tries.id == PuzzleId::Daily(date));
            DailyProgress::after_mistakes(tries.map_or(0, |tries| tries.mistakes))
        })
    }

    pub fn attempt<T>(self, change: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        self.change(|daily| daily.attempt.as_mut().map(change))
    }

    pub fn play(self, cell: Cell) {
        // Another tab may have made mistakes at the same puzzle.
        let known = self
            .peek(|daily| daily.date)
            .map_or(0, |date| self.progress(date).mistakes);
        self.attempt(|attempt| attempt.admit_mistakes(known));
        if let Some(Ok(())) = self.attempt(|attempt| attempt.play(cell)) {
            self.after_move();
        }
    }

    fn after_move(self) {
        let (daily, saves) = (self.model.read_untracked(), self.services.saves);
        let Some((attempt, date)) = daily.attempt.as_ref().zip(daily.date) else {
            return;
        };
        sound(self.services, attempt);
        if attempt.state() == State::Solved {
            (self.services.results).offer(PuzzleRecord::daily(date, attempt, clock::now()));
            saves.remove(&DailyProgress::key(date));
            saves.remove(SavedTries::KEY);
            self.timing.hold(Ceremony::begin(true));
        } else {
            saves.save(&DailyProgress::key(date), &DailyProgress::new(attempt));
        }
    }

    async fn proceed(self, state: Option<State>) {
        if state == Some(State::Judging) {
            self.timing.wait(Delay::Pause).await;
            judge(
                |nodes| self.attempt(|it| it.step(nodes)),
                || self.after_move(),
            )
            .await;
        }
    }
}
