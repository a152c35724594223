use leptos::prelude::*;
use noughts_board::{Mark, Outcome, Rules};
use noughts_games::Variant;
use noughts_learn::puzzles::{Attempt, PuzzleFile, State};
use noughts_play::News;
use noughts_search::{Opponent, Progress};

use crate::{
    browser::{download, game_file, slices},
    game::Store,
    services::Services,
};

/// Between the moves of an answer.
pub const ANSWER_MILLISECONDS: u32 = 700;

pub async fn puzzle_file(game: Variant, on_failure: impl FnOnce()) -> PuzzleFile {
    let read = async |bytes| String::from_utf8(bytes).ok()?.parse().ok();
    download(game_file(&PuzzleFile::name(game)), read, on_failure).await
}

/// Searches until `step` has put a move on the board. That changes the state, which cancels
/// this task, so `on_move` cannot wait for its end.
pub async fn find_move<Model: Send + Sync + 'static>(
    store: Store<Model>,
    rules: Rules,
    step: fn(&mut Model, u32, &dyn Opponent) -> Option<Progress<State>>,
    on_move: fn(Store<Model>),
) {
    let opponent = store.computer.opponent(rules, store.services).await;
    slices::run(|nodes| {
        // Until then there is nothing to redraw.
        let progress = step(&mut store.model.write_untracked(), nodes, &*opponent);
        if let Some(Progress::Done(_)) = progress {
            store.model.notify();
            on_move(store);
        }
        progress.map_or(Progress::Done(()), |it| it.map(|_| ()))
    })
    .await;
}

/// Sounds the move that has just been made.
pub fn sound(Services { sounds, .. }: Services, attempt: &Attempt) {
    let mover = attempt.game().position().turn().other();
    sounds.report(News::Moved(mover), |_| true);
    match attempt.state() {
        State::Solved => sounds.report(News::Ended(Outcome::Win(Mark::X)), |_| true),
        State::Wrong(_) => sounds.report(News::Ended(Outcome::Draw), |_| false),
        State::ToPlay | State::Judging => {}
    }
}
