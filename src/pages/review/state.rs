use leptos::prelude::*;
use noughts_board::{Cell, Rules};
use noughts_learn::coach::{Mode, Tour, Why};
use noughts_play::{News, address::ReviewAddress};
use noughts_presentation::Reviewer;
use noughts_search::Progress;

use crate::{
    browser::{clock, events, slices, tasks::Tasks},
    game::Store,
};

/// What the search finds is drawn at once at first, and then at ever longer intervals up to this.
const MOST_MILLISECONDS_BETWEEN_DRAWINGS: u64 = 250;

pub type ReviewStore = Store<Tour>;

/// Which controls and panel are shown. The stylesheet reads its name.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Exploring,
    Following,
    Strayed,
    Why,
    Asking,
    Answered,
}

impl Phase {
    pub fn of(tour: &Tour) -> Phase {
        match tour.mode() {
            Mode::Browsing if tour.review().plies() == 0 => Phase::Exploring,
            Mode::Browsing if tour.has_strayed() => Phase::Strayed,
            Mode::Browsing => Phase::Following,
            Mode::Why(_) => Phase::Why,
            Mode::Retry(retry) if retry.is_over() => Phase::Answered,
            Mode::Retry(_) => Phase::Asking,
        }
    }

    pub fn name(self) -> &'static str {
        [
            "exploring",
            "following",
            "strayed",
            "why",
            "asking",
            "answered",
        ][self as usize]
    }
}

impl ReviewStore {
    pub fn open(address: ReviewAddress) -> ReviewStore {
        let state = Store::new(Tour::open(address));
        let (steps, visibility) = (state.derive(Tour::steps), RwSignal::new(()));
        events::on("visibilitychange", move |_| visibility.notify());
        Tasks::follow(move || {
            _ = (steps.get(), visibility.get());
            state.analyse()
        });
        state.run(
            |tour| tour.is_playing().then_some(tour.steps()),
            Self::play_line,
        );
        state.follow_address(|tour| tour.address().to_string());
        state
    }

    async fn analyse(self) {
        if document().hidden() {
            return;
        }
        let rules = self.peek(|tour| tour.review().game().rules());
        let opponent = self.computer.opponent(rules, self.services).await;
        let (mut interval, mut is_done) = (0, false);
        while !is_done {
            let (drawn, next_drawing) = (
                self.peek(|it| it.review().revision()),
                clock::steady() + interval,
            );
            is_done = slices::run(|nodes| {
                let mut tour = self.model.write_untracked();
                let is_done = tour.work(&*opponent, nodes) == Progress::Done(());
                let has_news = tour.review().revision() != drawn && clock::steady() >= next_drawing;
                if is_done || has_news {
                    Progress::Done(is_done)
                } else {
                    Progress::Working
                }
            })
            .await;
            self.model.notify();
            interval = (2 * interval + 20).min(MOST_MILLISECONDS_BETWEEN_DRAWINGS);
        }
    }

    async fn play_line(self, playing: Option<usize>) {
        while playing.is_some() && self.peek(Tour::is_playing) {
            slices::sleep(Why::MILLISECONDS_PER_MOVE).await;
            if self.change(Tour::tick) {
                self.sound_move();
            }
        }
    }

    pub fn tell<T>(self, tell: impl Fn(Reviewer) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.tell_boxed(Box::new(tell))
    }

    /// So that all who ask for one type share one copy of this code.
    fn tell_boxed<T>(self, tell: Box<dyn Fn(Reviewer) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let locale = self.locale;
        self.derive(move |tour| tell(Reviewer::new(locale, tour)))
    }

    pub fn ask(self, question: fn(&Tour) -> bool) -> Memo<bool> {
        self.derive(question)
    }

    pub fn rules(self) -> Memo<Rules> {
        self.derive(|tour| tour.review().game().rules())
    }

    /// For a button.
    pub fn action(self, action: fn(&mut Tour)) -> Callback<()> {
        Callback::new(move |()| self.change(action))
    }

    pub fn go_to(self, count: usize) {
        self.change(|tour| tour.go_to(count));
    }

    pub fn play(self, cell: Cell) {
        self.change(|tour| tour.play(cell));
        if self.peek(|tour| Phase::of(tour) != Phase::Asking) {
            self.sound_move();
        }
    }

    fn sound_move(self) {
        let mover = self.peek(|tour| tour.board().position().turn().other());
        self.services.sounds.report(News::Moved(mover), |_| true);
    }
}
