use leptos::prelude::*;
use noughts_board::Cell;
use noughts_games::{DEFAULT_RULES, Variant};
use noughts_learn::{
    address::DailyAddress,
    coach::{Hint, HintSearch},
    puzzles::{Attempt, Date, State},
};
use noughts_play::{Ceremony, Delay};
use noughts_presentation::advice;
use noughts_saves::{DailyProgress, Help, Keyed, PuzzleId, PuzzleRecord, SavedTries};
use noughts_search::{Opponent, Progress};
use noughts_words::{Locale, message};

use crate::{
    browser::{clock, slices},
    game::Store,
    pages::puzzle::{ANSWER_MILLISECONDS, Scene, find_move, puzzle_file, sound},
};

pub type DailyStore = Store<DailyState>;

#[derive(Default)]
pub struct DailyState {
    asked: Option<Date>,
    today: Option<Date>,
    /// Only the browser knows it.
    pub date: Option<Date>,
    is_early: bool,
    has_failed: bool,
    pub attempt: Option<Attempt>,
    pub help: Option<Help>,
    /// For the position on the board, once it has been asked for.
    hint: Option<Progress<Hint>>,
    /// Whether the answer is being played, or has just been.
    pub shows_answer: bool,
    /// Whether it has just been solved, but not for the first time.
    pub is_replay: bool,
}

impl DailyState {
    pub fn state(&self) -> Option<State> {
        self.attempt.as_ref().map(Attempt::state)
    }

    pub fn is_past(&self) -> bool {
        self.date < self.today
    }

    pub fn can_count(&self) -> bool {
        self.help != Some(Help::Answer)
    }

    /// Whether the best move is wanted, for a hint or to be played.
    fn needs_best_move(&self) -> bool {
        self.state() == Some(State::ToPlay)
            && (self.shows_answer || self.hint == Some(Progress::Working))
    }

    fn is_under_way(&self) -> bool {
        let is_begun = |it: &Attempt| {
            it.mistakes() > 0 || !it.moves().is_empty() || self.hint.is_some() || self.shows_answer
        };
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
        let not_counted = message!(locale, daily.not_counted);
        match &self.attempt {
            Some(attempt) if self.shows_answer && attempt.state() == State::Solved => {
                Scene::of_answer(locale, attempt).with_remark(not_counted)
            }
            Some(attempt) if self.shows_answer => Scene::of_answer(locale, attempt),
            Some(attempt) if attempt.moves().is_empty() && was_solved => {
                Scene::of(locale, attempt).with_remark(message!(locale, daily.solved_before))
            }
            Some(attempt) if let Some(Progress::Done(hint)) = self.hint => {
                let words = advice::hint(locale, attempt.game().rules(), hint);
                Scene::of(locale, attempt).with_hint(hint, words)
            }
            Some(attempt)
                if !self.can_count()
                    && (attempt.moves().is_empty() || attempt.state() == State::Solved) =>
            {
                Scene::of(locale, attempt).with_remark(not_counted)
            }
            Some(attempt) => Scene::of(locale, attempt),
            None if self.is_early => {
                let about = message!(locale, daily.early_about);
                Scene::without_puzzle(message!(locale, daily.early), Some(about))
            }
            None => Scene::loading(locale, self.has_failed),
        }
    }
}

impl DailyStore {
    pub fn open(DailyAddress(asked): DailyAddress, today: Signal<Option<Date>>) -> DailyStore {
        let state = Store::new(DailyState {
            asked,
            ..DailyState::default()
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
        state.run(DailyState::state, Self::proceed);
        state.run(
            |daily| (daily.needs_best_move(), daily.shows_answer),
            Self::advise,
        );
        // It is fetched before the first move needs it.
        state.run(
            |daily| daily.attempt.is_some(),
            |state, is_due| async move {
                if is_due {
                    state.computer.opponent(DEFAULT_RULES, state.services).await;
                }
            },
        );
        state.follow_address(DailyState::address);
        state
    }

    async fn load(self, date: Option<Date>) {
        let Some(date) = date else { return };
        self.change(|daily| (daily.attempt, daily.hint, daily.shows_answer) = (None, None, false));
        let puzzle = puzzle_file(Variant::default(), || self.model.write().has_failed = true)
            .await
            .daily(date);
        let (progress, mut daily) = (self.progress(date), self.model.write());
        (daily.has_failed, daily.help) = (puzzle.is_err(), progress.help);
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

    /// Another tab may have made mistakes at the same puzzle, or had help.
    fn catch_up(self, help: Option<Help>) {
        let known = self
            .peek(|daily| daily.date)
            .map(|date| self.progress(date))
            .unwrap_or_default();
        self.attempt(|attempt| attempt.admit_mistakes(known.mistakes));
        self.change(|daily| daily.help = daily.help.max(known.help).max(help));
    }

    pub fn play(self, cell: Cell) {
        self.catch_up(None);
        if let Some(Ok(())) = self.attempt(|attempt| attempt.play(cell)) {
            self.model.write().hint = None;
            self.after_move();
        }
    }

    pub fn ask_for_hint(self) {
        self.catch_up(Some(Help::Hint));
        self.model.write().hint = Some(Progress::Working);
        self.save();
    }

    pub fn show_answer(self) {
        self.catch_up(Some(Help::Answer));
        self.attempt(Attempt::retry);
        self.model.write().shows_answer = true;
        self.save();
    }

    async fn advise(self, (is_needed, shows_answer): (bool, bool)) {
        let game = self.peek(|daily| Some(daily.attempt.as_ref()?.game().clone()));
        let Some(game) = game.filter(|_| is_needed) else {
            return;
        };
        let opponent = self.computer.opponent(game.rules(), self.services).await;
        let Some(mut search) = HintSearch::new(&game, opponent) else {
            return;
        };
        let hint = slices::run(|nodes| search.step(nodes)).await;
        if shows_answer {
            slices::sleep(ANSWER_MILLISECONDS).await;
            self.play(hint.cell);
        } else {
            self.model.write().hint = Some(Progress::Done(hint));
        }
    }

    fn after_move(self) {
        // A wrong move may have been on trial when the answer was asked for.
        if self.peek(|daily| daily.shows_answer) {
            self.attempt(Attempt::retry);
        }
        let daily = self.model.read_untracked();
        let Some((attempt, date)) = daily.attempt.as_ref().zip(daily.date) else {
            return;
        };
        sound(self.services, attempt);
        if attempt.state() == State::Solved && daily.can_count() {
            let record = PuzzleRecord::daily(date, attempt, clock::now());
            drop(daily);
            let is_first = self.services.results.offer(record);
            self.model.write().is_replay = !is_first;
            self.timing.hold(Ceremony::begin(true));
        }
        self.save();
    }

    /// Of a finished puzzle, only the help that it had is kept.
    fn save(self) {
        let (daily, saves) = (self.model.read_untracked(), self.services.saves);
        let Some((attempt, date)) = daily.attempt.as_ref().zip(daily.date) else {
            return;
        };
        let is_over = attempt.state() == State::Solved || daily.shows_answer;
        let mut progress = if is_over {
            DailyProgress::default()
        } else {
            DailyProgress::new(attempt)
        };
        progress.help = daily.help;
        if is_over {
            saves.remove(SavedTries::KEY);
        }
        match is_over && daily.help.is_none() {
            true => saves.remove(&DailyProgress::key(date)),
            false => _ = saves.save(&DailyProgress::key(date), &progress),
        }
    }

    async fn proceed(self, state: Option<State>) {
        if state == Some(State::Judging) {
            self.timing.wait(Delay::Pause).await;
            let step = |daily: &mut DailyState, nodes, opponent: &dyn Opponent| {
                Some(daily.attempt.as_mut()?.step(nodes, opponent))
            };
            find_move(self, DEFAULT_RULES, step, Self::after_move).await;
        }
    }
}
