use std::sync::Arc;

use noughts_board::{Cell, Mark, Outcome};
use noughts_learn::{
    address::LessonAddress,
    lessons::{LessonRun, Phase},
};
use noughts_play::{Ceremony, News};
use noughts_saves::LessonRecord;
use noughts_search::Opponent;

use crate::{
    browser::{clock, slices},
    game::{Resumable, Store},
    services::Found,
};

/// Slow enough for a child to follow a move, and then to see how it ended.
const MOVE_MILLISECONDS: u32 = 900;
const PUNISHED_MILLISECONDS: u32 = 2400;

/// The run holds all that its page needs.
type LessonState = LessonRun;
pub type LessonStore = Store<LessonState>;

impl Resumable for LessonState {
    /// Whether it goes on. The address has the step.
    type Progress = bool;

    fn address(&self) -> String {
        LessonAddress::new(self.lesson(), self.index()).to_string()
    }

    fn progress(&self) -> bool {
        !self.is_finished()
    }

    fn resume(&mut self, _: Found<bool>) -> Option<()> {
        Some(())
    }
}

impl LessonStore {
    pub fn open(address: LessonAddress) -> LessonStore {
        let state = Store::new(LessonRun::new(address.lesson, address.index));
        state.run(|it| (it.phase(), it.game().moves().len()), Self::proceed);
        // The opponent is fetched while the first words are read.
        state.follow_bookmark(|state, _| state.tasks.spawn(state.act(|_, _| {})));
        state
    }

    pub fn play(self, cell: Cell) {
        self.tasks
            .spawn(self.act(move |run, opponent| run.play(cell, opponent)));
    }

    pub fn ask_for_hint(self) {
        self.tasks.spawn(self.act(LessonRun::ask_for_hint));
    }

    async fn proceed(self, (phase, _plies): (Phase, usize)) {
        let pause = match phase {
            Phase::Answering | Phase::Punishing => MOVE_MILLISECONDS,
            Phase::Punished => PUNISHED_MILLISECONDS,
            _ => return,
        };
        slices::sleep(pause).await;
        self.act(LessonRun::tick).await;
    }

    async fn act(self, action: impl FnOnce(&mut LessonRun, &Arc<dyn Opponent>)) {
        let (rules, step) = self.peek(|it| (it.game().rules(), it.index()));
        let opponent = self.computer.opponent(rules, self.services).await;
        let before = self.peek(|it| it.game().clone());
        let run = self.change(|run| {
            // The pupil may have gone on while the opponent was on its way.
            if run.index() == step {
                action(run, &opponent);
            }
            run.clone()
        });
        if run.game().moves().len() <= before.moves().len() {
            return;
        }
        let sounds = self.services.sounds;
        sounds.report(News::Moved(before.position().turn()), |_| true);
        match run.phase() {
            Phase::Passed => sounds.report(News::Ended(Outcome::Win(Mark::X)), |_| true),
            Phase::Punished => sounds.report(News::Ended(Outcome::Draw), |_| false),
            _ => {}
        }
        if run.is_finished() {
            (self.services.results).offer(LessonRecord::new(run.lesson(), clock::now()));
            self.timing.hold(Ceremony::begin(true));
        }
    }
}
