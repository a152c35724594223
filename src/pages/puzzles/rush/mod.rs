mod state;

use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_catalogue::names;
use noughts_puzzles::{Missed, Pace, Rush};
use noughts_rules::Mark;
use noughts_saves::PuzzleStatistics;

use self::state::{Challenge, ending_words};
use super::{PuzzleBoard, rules_name};
use crate::{
    announcer::Announcer,
    browser::{effect, tasks::Tasks},
    components::{ActionButton, LinkButton, Page, ResultModal, TopBar},
    html::{each, html},
    reactive::memo,
    text::{locale, t},
};

const WARNING_SECONDS: u64 = 30;

pub fn rush() -> AnyView {
    let challenge = Challenge::open();
    let moment = memo(move |_| {
        challenge
            .read(|run| {
                run.ending()
                    .is_none()
                    .then(|| (run.attempt().state(), run.pace()))
            })
            .flatten()
    });
    let is_running = memo(move |_| moment.read().is_some());
    let is_over = memo(move |_| challenge.run.read().is_some() && !is_running.get());
    Tasks::follow(move || challenge.proceed(moment.get()));
    Tasks::follow(move || {
        is_running.get();
        challenge.keep_time()
    });
    let seconds = memo(move |_| {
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

    let scene = memo(move |_| challenge.scene());
    let picture = memo(move |_| scene.read().picture.clone());
    let standing = memo(move |_| {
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
        <Page title=t!(app.title, page = t!(rush.title)) class="play puzzle rush" picture docked=is_over>
            <TopBar heading=t!(rush.title).to_owned() subheading=rules_name(scene) />
            <PuzzleBoard scene picture standing on_choose=Callback::new(move |cell| challenge.play(cell))>
                {move || is_over.get().then(|| untrack(|| challenge.read(|run| result(challenge, run))))}
                <div class="actions">{move || actions(challenge, is_running.get())}</div>
            </PuzzleBoard>
        </Page>
    }
}

fn result(challenge: Challenge, run: &Rush) -> Option<AnyView> {
    let (title, reason) = ending_words(run)?;
    let review = |(Missed { game, ply }, number): (&Missed, u8)| {
        let address = ReviewAddress {
            at: *ply,
            puzzle: Some(*ply),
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
        let stop = Callback::new(move |()| challenge.stop());
        return html! { <ActionButton icon="close" label=t!(rush.stop) on_press=stop /> };
    }
    let enabled = memo(move |_| challenge.file.read().is_some());
    let start = |pace| Callback::new(move |()| challenge.start(pace));
    html! {
        <ActionButton class="button primary" icon="timer" label=t!(rush.start) enabled on_press=start(Pace::Timed) />
        <ActionButton icon="play" label=t!(rush.untimed) enabled on_press=start(Pace::Untimed) />
    }
}
