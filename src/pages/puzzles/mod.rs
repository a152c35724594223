//! The daily puzzle and the timed challenge, and what they share.

mod daily;
mod rush;

use leptos::prelude::*;
use noughts_catalogue::{Detail, names, phrases, puzzles};
use noughts_engine::Progress;
use noughts_game::News;
use noughts_puzzles::{Attempt, PuzzleFile, State};
use noughts_rules::{Cell, CellSet, Game, Mark, Outcome};

pub use self::{daily::daily, rush::rush};
use crate::{
    announcer::Announcer,
    browser::{download, slices},
    components::{
        Board, MoveList, Note, Picture, RulesCard, Status, board_keys, counters, read_board,
    },
    html::html,
    reactive::memo,
    sounds::Sounds,
    text::{locale, t},
};

async fn puzzle_file(on_failure: impl FnOnce()) -> PuzzleFile {
    download(
        "data-puzzles",
        |bytes| str::from_utf8(bytes).ok()?.parse().ok(),
        on_failure,
    )
    .await
}

/// The reply changes the state, which cancels this task, so `on_reply` cannot wait for its end.
async fn judge(step: impl Fn(u32) -> Option<Progress<State>>, on_reply: impl Fn()) {
    slices::run(|nodes| {
        let progress = step(nodes).expect("it is being judged");
        if let Progress::Done(_) = progress {
            on_reply();
        }
        progress
    })
    .await;
}

/// Sounds the move that has just been made.
fn sound(sounds: Sounds, attempt: &Attempt) {
    sounds.report(
        News::Moved(attempt.game().position().turn().other()),
        |_| true,
    );
    match attempt.state() {
        State::Solved => sounds.report(News::Ended(Outcome::Win(Mark::X)), |_| true),
        State::Wrong(_) => sounds.report(News::Ended(Outcome::Draw), |_| false),
        State::ToPlay | State::Judging => {}
    }
}

/// What a puzzle page shows and says at one moment.
#[derive(Clone, PartialEq)]
struct Scene {
    game: Option<Game>,
    picture: Picture,
    headline: String,
    detail: Detail,
    announcement: String,
}

impl Scene {
    fn of(attempt: &Attempt) -> Scene {
        let game = attempt.game();
        let playable = match attempt.state() {
            State::ToPlay => game.legal_moves(),
            _ => CellSet::EMPTY,
        };
        let picture = Picture::of(game, playable);
        Scene {
            game: Some(game.clone()),
            headline: puzzles::headline(locale(), attempt),
            detail: puzzles::detail(locale(), attempt),
            announcement: puzzles::announcement(locale(), attempt, &read_board(&picture)),
            picture,
        }
    }

    fn with_remark(mut self, remark: &str) -> Scene {
        let add = |words| phrases::sentences(&[words, Some(remark.to_owned())]);
        self.detail.news = Some(add(self.detail.news));
        self.announcement = add(Some(self.announcement));
        self
    }

    fn without_puzzle(headline: &str, detail: Option<&str>) -> Scene {
        let (headline, news) = (headline.to_owned(), detail.map(str::to_owned));
        Scene {
            game: None,
            picture: Picture::of(&Game::default(), CellSet::EMPTY),
            announcement: phrases::sentences(&[Some(headline.clone()), news.clone()]),
            headline,
            detail: Detail {
                news,
                warning: None,
            },
        }
    }

    fn loading(has_failed: bool) -> Scene {
        Scene::without_puzzle(t!(app.loading), has_failed.then(|| t!(puzzle.no_file)))
    }
}

/// Whoever did not play the game cannot know in which order its marks will vanish.
fn ages(game: &Game) -> Vec<Note> {
    let sides = Mark::BOTH
        .into_iter()
        .filter(|_| game.rules().is_extended() && game.outcome().is_none());
    let queues = sides.flat_map(|side| game.position().queue(side).iter().zip(1u8..));
    let note = |(&cell, number): (&Cell, u8)| Note {
        cell,
        class: "age",
        icon: None,
        text: number.to_string(),
        brief: None,
        tag: None,
        spoken: t!(puzzle.age, number),
        value: None,
    };
    queues.map(note).collect()
}

fn rules_name(scene: Memo<Scene>) -> Memo<String> {
    memo(move |_| {
        let name = scene
            .read()
            .game
            .as_ref()
            .map(|game| names::rules(locale(), game.rules()));
        name.unwrap_or_default()
    })
}

/// `standing` is the page's own figures, for the key that reads everything out.
#[component]
fn PuzzleBoard(
    scene: Memo<Scene>,
    picture: Memo<Picture>,
    standing: Memo<Vec<(&'static str, String)>>,
    on_choose: Callback<Cell>,
    /// The result and the actions.
    children: Children,
) -> AnyView {
    let headline = memo(move |_| scene.read().headline.clone());
    let game = memo(move |_| scene.read().game.clone().unwrap_or_default());
    let rules = memo(move |_| scene.read().game.as_ref().map(Game::rules));
    let notes = memo(move |_| ages(&game.read()));
    let status = memo(move |_| {
        let figures = standing
            .get()
            .into_iter()
            .map(|(label, figure)| format!("{label}: {figure}"));
        let parts: Vec<_> = [headline.get()]
            .into_iter()
            .chain(figures)
            .map(Some)
            .collect();
        phrases::sentences(&parts)
    });
    board_keys(picture, status, Some(notes), on_choose);
    expect_context::<Announcer>().follow(memo(move |_| (0, scene.read().announcement.clone())));
    html! {
        {move || counters("card standing", &standing.read())}
        <Status mark=memo(|_| None) headline detail=memo(move |_| scene.read().detail.clone()) />
        <Board picture notes on_choose />
        {move || rules.get().map(|rules| html! { <RulesCard rules /> })}
        {children()}
        <MoveList game />
    }
}
