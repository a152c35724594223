use std::cell::Cell as Slot;

use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_catalogue::{names, phrases};
use noughts_game::Delay;
use noughts_puzzles::{Ending, Missed, Pace, PuzzleFile, Rush, State};
use noughts_rules::{Cell, CellSet, Mark};
use noughts_saves::{PuzzleRecord, PuzzleStatistics};

use super::{PuzzleBoard, Scene, puzzle_file, rules_name, sound};
use crate::{
    announcer::Announcer,
    browser::{chance, clock, effect, slices, tasks::Tasks},
    components::{ActionButton, LinkButton, Page, ResultModal, TopBar, focus_board},
    history::History,
    html::{each, html},
    preferences::Preferences,
    sounds::Sounds,
    text::{locale, t},
};

/// While the clock runs, the computer's pause is at most this.
const TIMED_PAUSE_MILLISECONDS: u32 = 250;
const REFUTATION_MILLISECONDS: u32 = 1800;
const WARNING_SECONDS: u64 = 30;

thread_local! {
    /// The run that was left, so that it is still there after a look at Review or Settings.
    static LEFT: Slot<Option<Rush>> = const { Slot::new(None) };
}

#[derive(Clone, Copy)]
struct Challenge {
    file: RwSignal<Option<PuzzleFile>>,
    has_failed: RwSignal<bool>,
    run: RwSignal<Option<Rush>>,
    preferences: Preferences,
    history: History,
    sounds: Sounds,
}

impl Challenge {
    fn open() -> Challenge {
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
                LEFT.set(challenge.run.try_update_untracked(Option::take).flatten())
            });
            async move {
                let file = puzzle_file(|| challenge.has_failed.set(true)).await;
                challenge.file.set(Some(file));
            }
        });
        challenge
    }

    fn read<T>(self, read: impl FnOnce(&Rush) -> T) -> Option<T> {
        self.run.read().as_ref().map(read)
    }

    fn change<T>(self, change: impl FnOnce(&mut Rush) -> T) -> Option<T> {
        self.run.write().as_mut().map(change)
    }

    fn start(self, pace: Pace) {
        if let Some(file) = &*self.file.read_untracked() {
            self.run
                .set(Rush::new(file, pace, chance::seed(), clock::now()).ok());
            request_animation_frame(focus_board);
        }
    }

    fn scene(self) -> Scene {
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

    fn play(self, cell: Cell) {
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
    async fn proceed(self, moment: Option<(State, Pace)>) {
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
                slices::run(|nodes| {
                    self.change(|run| run.step(nodes))
                        .expect("it is being judged")
                })
                .await;
                return self.after_move();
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
    async fn keep_time(self) {
        while let Some(Some(left)) = self.change(|run| {
            run.tick(clock::now());
            run.time_left().filter(|_| run.ending().is_none())
        }) {
            slices::sleep(((left + 999) % 1000 + 1) as u32).await;
        }
    }
}

pub fn rush() -> AnyView {
    let challenge = Challenge::open();
    let moment = Memo::new(move |_| {
        challenge
            .read(|run| {
                run.ending()
                    .is_none()
                    .then(|| (run.attempt().state(), run.pace()))
            })
            .flatten()
    });
    let is_running = Memo::new(move |_| moment.read().is_some());
    let is_over = Memo::new(move |_| challenge.run.read().is_some() && !is_running.get());
    Tasks::follow(move || challenge.proceed(moment.get()));
    Tasks::follow(move || {
        is_running.get();
        challenge.keep_time()
    });
    let seconds = Memo::new(move |_| {
        Some(
            challenge
                .read(Rush::time_left)
                .unwrap_or(Some(Rush::MILLISECONDS))?
                .div_ceil(1000),
        )
    });
    let announcer = expect_context::<Announcer>();
    effect(move || {
        if seconds.get() == Some(WARNING_SECONDS) {
            announcer.notify(t!(rush.seconds_left, seconds = WARNING_SECONDS));
        }
    });
    let statistics = RwSignal::new(PuzzleStatistics::default());
    effect(move || statistics.set(challenge.history.puzzles()));

    let scene = Memo::new(move |_| challenge.scene());
    let picture = Memo::new(move |_| scene.read().picture.clone());
    let standing = Memo::new(move |_| {
        let (score, mistakes) = challenge
            .read(|run| (run.score(), run.missed().len()))
            .unwrap_or_default();
        let (time, best) = match seconds.get() {
            Some(seconds) => (
                format!("{}:{:02}", seconds / 60, seconds % 60),
                statistics.read().best_timed,
            ),
            None => ("–".to_owned(), statistics.read().best_untimed),
        };
        vec![
            (t!(rush.time), time),
            (t!(rush.score), score.to_string()),
            (t!(rush.mistakes), format!("{mistakes}/{}", Rush::MISTAKES)),
            (t!(rush.best), best.unwrap_or(0).to_string()),
        ]
    });

    html! {
        <Page title=t!(app.title, page = t!(rush.title)) class="play puzzle" picture docked=is_over>
            <TopBar heading=t!(rush.title).to_owned() subheading=rules_name(scene) />
            <PuzzleBoard scene picture standing on_choose=Callback::new(move |cell| challenge.play(cell)) />
            {move || is_over.get().then(|| untrack(|| challenge.read(|run| result(challenge, run))))}
            <div class="actions">{move || actions(challenge, is_running.get())}</div>
        </Page>
    }
}

fn ending_words(run: &Rush) -> Option<(String, String)> {
    let title = match run.ending()? {
        Ending::TimeUp => t!(rush.time_up),
        Ending::ThreeMistakes => t!(rush.three_mistakes),
        Ending::Cleared => t!(rush.cleared),
    };
    Some((title.to_owned(), t!(rush.solved, count = run.score())))
}

fn result(challenge: Challenge, run: &Rush) -> Option<AnyView> {
    let (title, reason) = ending_words(run)?;
    let review = |(Missed { game, ply }, number): (&Missed, u8)| {
        let address = ReviewAddress {
            at: *ply,
            ..ReviewAddress::new(game.clone(), Mark::X)
        };
        let label = t!(
            rush.review,
            number,
            size = names::board_size(locale(), game.rules())
        );
        html! { <LinkButton to=address.to_string() icon="search" label /> }
    };
    let (reviews, pace) = (each(run.missed().iter().zip(1..).map(review)), run.pace());
    let on_close = Callback::new(move |()| challenge.run.set(None));
    Some(html! {
        <ResultModal title reason on_close>
            <ActionButton class="button primary" icon="restart" label=t!(action.play_again) on_press=Callback::new(move |()| challenge.start(pace)) />
            {reviews}
            <ActionButton class="button quiet" icon="close" label=t!(action.close) on_press=on_close />
        </ResultModal>
    })
}

fn actions(challenge: Challenge, is_running: bool) -> AnyView {
    if is_running {
        let stop = Callback::new(move |()| {
            challenge.run.set(None);
            request_animation_frame(focus_board);
        });
        return html! { <ActionButton icon="close" label=t!(rush.stop) on_press=stop /> };
    }
    let enabled = Memo::new(move |_| challenge.file.read().is_some());
    let start = |pace| Callback::new(move |()| challenge.start(pace));
    html! {
        <ActionButton class="button primary" icon="timer" label=t!(rush.start) enabled on_press=start(Pace::Timed) />
        <ActionButton icon="play" label=t!(rush.untimed) enabled on_press=start(Pace::Untimed) />
    }
}
