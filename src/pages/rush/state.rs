use futures::future::join;
use leptos::prelude::*;
use noughts_board::{Cell, CellSet};
use noughts_games::Variant;
use noughts_learn::{
    address::RushAddress,
    puzzles::{Answer, Pace, PuzzleFile, Resumption, Rush, State},
};
use noughts_play::{Ceremony, Delay};
use noughts_presentation::{phrases, puzzles, variants};
use noughts_saves::{PuzzleRecord, RushProgress};
use noughts_search::Opponent;
use noughts_words::{Locale, message};

use crate::{
    browser::{chance, clock, slices},
    game::{Resumable, Store},
    pages::puzzle::{ANSWER_MILLISECONDS, Scene, find_move, puzzle_file, sound},
    services::Found,
};

/// While the clock runs, the computer's pause is at most this.
const TIMED_PAUSE_MILLISECONDS: u32 = 250;
const REFUTATION_MILLISECONDS: u32 = 1800;

pub type RushStore = Store<RushState>;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// The games are on show, in place of a board.
    Choosing,
    Running,
    Over,
    /// That of a missed puzzle is on the board.
    Answer,
}

#[derive(Default)]
pub struct RushState {
    pub game: Variant,
    /// It is here once the game's opponent is too, so that no clock runs during a download.
    pub file: Option<PuzzleFile>,
    has_failed: bool,
    pub run: Option<Rush>,
    /// A run that was left, until the file has come.
    left: Option<RushProgress>,
    /// A finished run that waits behind the Result button, with its missed puzzles.
    pub is_put_away: bool,
    /// The index of a missed puzzle, and its answer as far as that has been played.
    pub answer: Option<(usize, Answer)>,
}

impl RushState {
    pub fn running(&self) -> Option<&Rush> {
        self.run.as_ref().filter(|run| run.ending().is_none())
    }

    pub fn shown(&self) -> Option<&Rush> {
        self.run.as_ref().filter(|_| !self.is_put_away)
    }

    pub fn stage(&self) -> Stage {
        match self.shown().map(Rush::ending) {
            None => Stage::Choosing,
            Some(None) => Stage::Running,
            Some(_) if self.answer.is_some() => Stage::Answer,
            Some(_) => Stage::Over,
        }
    }

    /// The missed puzzle whose answer comes after this one.
    pub fn next_answer(&self) -> Option<usize> {
        let next = self.answer.as_ref().map_or(0, |(index, _)| index + 1);
        (next < self.run.as_ref()?.missed().len()).then_some(next)
    }

    pub fn scene(&self, locale: Locale) -> Scene {
        if let Some((_, answer)) = &self.answer {
            return Scene::of_answer(locale, answer.attempt());
        }
        let Some(run) = self.shown() else {
            if self.file.is_none() && (self.has_failed || self.left.is_some()) {
                return Scene::loading(locale, self.has_failed);
            }
            let (name, rules) = (
                variants::words(self.game.usual_rules()).name(locale),
                message!(locale, rush.rules),
            );
            let mut scene = Scene::without_puzzle(message!(locale, rush.invitation), Some(rules));
            scene.announcement =
                phrases::sentences(&[Some(name.to_owned()), Some(scene.announcement)]);
            return scene;
        };
        let mut scene = Scene::of(locale, run.attempt());
        if let Some((title, reason)) = puzzles::rush_result(locale, run) {
            scene.picture.playable = CellSet::EMPTY;
            scene.announcement = phrases::sentences(&[Some(title.clone()), Some(reason)]);
            scene.headline = title;
        }
        scene
    }
}

impl Resumable for RushState {
    type Progress = Option<RushProgress>;

    fn address(&self) -> String {
        RushAddress(self.game).to_string()
    }

    fn progress(&self) -> Option<RushProgress> {
        self.run
            .as_ref()
            .map(RushProgress::new)
            .or(self.left.clone())
    }

    /// A link from Home leads back to a run that goes on, but does not open an old result.
    fn resume(&mut self, found: Found<Option<RushProgress>>) -> Option<()> {
        self.left = found.progress;
        self.is_put_away = !found.is_return && !self.left.as_ref()?.is_running();
        self.left.as_ref().map(|_| ())
    }
}

impl RushStore {
    pub fn open(RushAddress(game): RushAddress) -> RushStore {
        let state = Store::new(RushState {
            game,
            ..RushState::default()
        });
        state.follow_bookmark(|state, _| state.tasks.spawn(state.load()));
        let moment = |it: &RushState| it.running().map(|run| (run.attempt().state(), run.pace()));
        state.run(moment, Self::proceed);
        state.run(|it| it.running().is_some(), Self::keep_time);
        let progress = |it: &RushState| {
            let (index, attempt) = it.answer.as_ref().map(|it| (it.0, it.1.attempt()))?;
            let goes_on = matches!(attempt.state(), State::ToPlay | State::Judging);
            goes_on.then_some((index, attempt.moves().len()))
        };
        state.run(progress, Self::play_answer);
        state
    }

    async fn load(self) {
        let (game, left) = self.peek(|it| (it.game, it.left.as_ref().and_then(RushProgress::log)));
        let (file, opponent) = join(
            puzzle_file(game, || self.model.write().has_failed = true),
            self.computer.opponent(game.usual_rules(), self.services),
        )
        .await;
        let mut run = None;
        if let Some(mut resumption) = left.map(|log| Resumption::new(&file, log)) {
            slices::run(|nodes| resumption.step(nodes, &*opponent)).await;
            run = resumption.finish(clock::now());
        }
        self.change(|model| (model.run, model.left, model.file) = (run, None, Some(file)));
    }

    pub fn rush<T>(self, change: impl FnOnce(&mut Rush) -> T) -> Option<T> {
        self.change(|model| model.run.as_mut().map(change))
    }

    pub fn start(self, pace: Pace) {
        let begin = |file| Rush::new(file, pace, chance::seed(), clock::now()).ok();
        let run = self.model.read_untracked().file.as_ref().and_then(begin);
        self.change(|model| (model.run, model.is_put_away, model.answer) = (run, false, None));
        self.timing.hold(Ceremony::default());
    }

    pub fn play(self, cell: Cell) {
        if let Some(Ok(())) = self.rush(|run| run.play(cell, clock::now())) {
            self.after_move();
        }
    }

    pub fn show_result(self) {
        self.change(|model| (model.is_put_away, model.answer) = (false, None));
        self.timing.hold(Ceremony::default());
    }

    pub fn show_next_answer(self) {
        self.change(|model| {
            let (index, run) = model.next_answer().zip(model.run.as_ref())?;
            model.answer = Some((index, Answer::new(run.missed()[index].puzzle.clone())));
            Some(())
        });
    }

    async fn play_answer(self, progress: Option<(usize, usize)>) {
        let Some((_, plies)) = progress else { return };
        // The position is looked at for longer than a move.
        slices::sleep(ANSWER_MILLISECONDS * if plies == 0 { 2 } else { 1 }).await;
        let step = |model: &mut RushState, nodes, opponent: &dyn Opponent| {
            Some(model.answer.as_mut()?.1.step(nodes, opponent))
        };
        let on_move = |state: Self| {
            state.peek(|it| {
                it.answer
                    .as_ref()
                    .map(|it| sound(state.services, it.1.attempt()))
            });
        };
        find_move(self, self.peek(|it| it.game.usual_rules()), step, on_move).await;
    }

    /// The score is recorded as it grows, so a run that is never finished counts too.
    fn after_move(self) {
        if let Some(run) = &self.model.read_untracked().run {
            sound(self.services, run.attempt());
            if run.attempt().state() == State::Solved {
                (self.services.results).offer(PuzzleRecord::rush(run, clock::now()));
            }
        }
    }

    /// Does what a state calls for without the player.
    async fn proceed(self, moment: Option<(State, Pace)>) {
        let pause = self.timing.milliseconds(Delay::Pause);
        let Some((state, pace)) = moment else { return };
        slices::sleep(match (state, pace) {
            (State::Judging, Pace::Timed) => pause.min(TIMED_PAUSE_MILLISECONDS),
            (State::Judging, Pace::Untimed) => pause,
            (State::Solved, _) => self.timing.milliseconds(Delay::Result),
            (State::Wrong(_), Pace::Timed) => REFUTATION_MILLISECONDS,
            (State::Wrong(_), Pace::Untimed) => REFUTATION_MILLISECONDS + 2 * pause,
            (State::ToPlay, _) => return,
        })
        .await;
        match state {
            State::Judging => {
                let step = |model: &mut RushState, nodes, opponent: &dyn Opponent| {
                    Some(model.run.as_mut()?.step(nodes, opponent))
                };
                find_move(
                    self,
                    self.peek(|it| it.game.usual_rules()),
                    step,
                    Self::after_move,
                )
                .await
            }
            _ => _ = self.rush(Rush::advance),
        }
    }

    /// The clock is read afresh each time, so slow timers in a hidden tab cost nothing.
    async fn keep_time(self, _is_running: bool) {
        while let Some(Some(left)) = self.rush(|run| {
            run.tick(clock::now());
            run.time_left().filter(|_| run.ending().is_none())
        }) {
            slices::sleep(((left + 999) % 1000 + 1) as u32).await;
        }
    }
}
