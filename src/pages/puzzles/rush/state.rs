use std::cell::Cell as Slot;

use leptos::prelude::*;
use noughts_catalogue::{phrases, puzzles};
use noughts_game::Delay;
use noughts_puzzles::{Ending, Pace, PuzzleFile, Rush, State};
use noughts_rules::{Cell, CellSet};
use noughts_saves::PuzzleRecord;

use crate::{
    browser::{address_bar, chance, clock, slices, tasks::Tasks},
    components::focus_board,
    history::History,
    pages::puzzles::{Scene, judge, puzzle_file, sound},
    preferences::Preferences,
    sounds::Sounds,
    text::{locale, t},
};

/// While the clock runs, the computer's pause is at most this.
const TIMED_PAUSE_MILLISECONDS: u32 = 250;
const REFUTATION_MILLISECONDS: u32 = 1800;

thread_local! {
    /// The run that was left, so that it is still there after a look at Review or Settings.
    static LEFT: Slot<Option<Rush>> = const { Slot::new(None) };
}

/// Signals over a [`Rush`], and its clock.
#[derive(Clone, Copy)]
pub struct Challenge {
    pub file: RwSignal<Option<PuzzleFile>>,
    has_failed: RwSignal<bool>,
    pub run: RwSignal<Option<Rush>>,
    preferences: Preferences,
    pub history: History,
    sounds: Sounds,
}

impl Challenge {
    pub fn open() -> Challenge {
        let challenge = Challenge {
            file: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            run: RwSignal::new(None),
            preferences: expect_context(),
            history: expect_context(),
            sounds: expect_context(),
        };
        Tasks::follow(move || {
            challenge.run.set(LEFT.take());
            on_cleanup(move || {
                let run = challenge.run.try_update_untracked(Option::take).flatten();
                // Going Home puts a result away.
                LEFT.set(run.filter(|run| run.ending().is_none() || address_bar::current() != "/"));
            });
            async move {
                let file = puzzle_file(|| challenge.has_failed.set(true)).await;
                challenge.file.set(Some(file));
            }
        });
        challenge
    }

    pub fn read<T>(self, read: impl FnOnce(&Rush) -> T) -> Option<T> {
        self.run.read().as_ref().map(read)
    }

    fn change<T>(self, change: impl FnOnce(&mut Rush) -> T) -> Option<T> {
        self.run.write().as_mut().map(change)
    }

    pub fn start(self, pace: Pace) {
        if let Some(file) = &*self.file.read_untracked() {
            self.run
                .set(Rush::new(file, pace, chance::seed(), clock::now()).ok());
            request_animation_frame(focus_board);
        }
    }

    pub fn stop(self) {
        self.change(Rush::stop);
    }

    pub fn scene(self) -> Scene {
        let scene = self.read(|run| {
            let mut scene = Scene::of(run.attempt());
            if let Some((title, reason)) = ending_words(run) {
                scene.picture.playable = CellSet::EMPTY;
                scene.announcement = phrases::sentences(&[Some(title.clone()), Some(reason)]);
                scene.headline = title;
            }
            scene
        });
        scene.unwrap_or_else(
            || match self.file.read().is_none() && self.has_failed.get() {
                true => Scene::loading(true),
                false => Scene::without_puzzle(t!(rush.invitation), Some(t!(rush.rules))),
            },
        )
    }

    pub fn play(self, cell: Cell) {
        if let Some(Ok(())) = self.change(|run| run.play(cell, clock::now())) {
            self.after_move();
        }
    }

    /// The score is kept as it grows, so leaving loses nothing.
    fn after_move(self) {
        if let Some(run) = &*self.run.read_untracked() {
            sound(self.sounds, run.attempt());
            if run.attempt().state() == State::Solved {
                self.history.offer(PuzzleRecord::rush(run, clock::now()));
            }
        }
    }

    /// Does what a state calls for without the player.
    pub async fn proceed(self, moment: Option<(State, Pace)>) {
        let pause = self.preferences.milliseconds(Delay::Pause);
        let wait = match moment {
            Some((State::Judging, pace)) => {
                let is_timed = pace == Pace::Timed;
                slices::sleep(if is_timed {
                    pause.min(TIMED_PAUSE_MILLISECONDS)
                } else {
                    pause
                })
                .await;
                let step = |nodes| self.change(|run| run.step(nodes));
                return judge(step, || self.after_move()).await;
            }
            Some((State::Solved, _)) => self.preferences.milliseconds(Delay::Result),
            Some((State::Wrong(_), Pace::Timed)) => REFUTATION_MILLISECONDS,
            Some((State::Wrong(_), Pace::Untimed)) => REFUTATION_MILLISECONDS + 2 * pause,
            Some((State::ToPlay, _)) | None => return,
        };
        slices::sleep(wait).await;
        self.change(Rush::advance);
    }

    /// The clock is read afresh each time, so slow timers in a hidden tab cost nothing.
    pub async fn keep_time(self) {
        while let Some(Some(left)) = self.change(|run| {
            run.tick(clock::now());
            run.time_left().filter(|_| run.ending().is_none())
        }) {
            slices::sleep(((left + 999) % 1000 + 1) as u32).await;
        }
    }
}

/// A title; and the score, after the refutation of a last mistake.
pub fn ending_words(run: &Rush) -> Option<(String, String)> {
    let title = match run.ending()? {
        Ending::TimeUp => t!(rush.time_up),
        Ending::ThreeMistakes => t!(rush.three_mistakes),
        Ending::Cleared => t!(rush.cleared),
        Ending::Stopped => t!(rush.stopped),
    };
    let is_wrong = matches!(run.attempt().state(), State::Wrong(_));
    let refutation = puzzles::detail(locale(), run.attempt()).news;
    let score = t!(rush.solved, count = run.score());
    let reason = phrases::sentences(&[refutation.filter(|_| is_wrong), Some(score)]);
    Some((title.to_owned(), reason))
}
