use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_catalogue::Reviewer;
use noughts_coach::Review;
use noughts_game::{News, Step};
use noughts_rules::{Cell, Game, Mark, Rules};

use crate::{
    browser::{address_bar, effect, slices, tasks::Tasks},
    reactive::memo,
    sounds::Sounds,
    text::locale,
};

/// Signals over a [`Review`], and the running of its analysis.
#[derive(Clone, Copy)]
pub struct ReviewState {
    pub you: Mark,
    /// Counts the player's steps.
    pub steps: RwSignal<usize>,
    review: RwSignal<Review>,
    sounds: Sounds,
}

impl ReviewState {
    pub fn new(
        ReviewAddress {
            game,
            you,
            at,
            puzzle,
        }: ReviewAddress,
    ) -> ReviewState {
        let mut review = Review::new(game);
        review.go_to(at);
        if let Some(ply) = puzzle {
            review.answer(ply);
        }
        let state = ReviewState {
            you,
            steps: RwSignal::new(0),
            review: RwSignal::new(review),
            sounds: expect_context(),
        };
        Tasks::follow(move || {
            state.steps.track();
            slices::run(move |nodes| {
                let mut review = state.review.write_untracked();
                let revision = review.revision();
                let progress = review.step(nodes);
                let has_changed = review.revision() != revision;
                drop(review);
                has_changed.then(|| state.review.notify());
                progress
            })
        });
        let address = memo(move |_| state.address().to_string());
        effect(move || address_bar::replace(&address.read()));
        state
    }

    pub fn read<T>(self, read: impl FnOnce(&Review) -> T) -> T {
        read(&self.review.read())
    }

    pub fn tell<T>(self, tell: impl FnOnce(Reviewer) -> T) -> T {
        let locale = locale();
        self.read(|review| tell(Reviewer { locale, review }))
    }

    /// A reload returns to the game, or to the line explored if there is no game.
    fn address(self) -> ReviewAddress {
        self.read(|review| match review.game().moves() {
            [] => ReviewAddress::new(review.shown().clone(), self.you),
            _ => ReviewAddress {
                at: review.ply(),
                puzzle: review.puzzle(),
                ..ReviewAddress::new(review.game().clone(), self.you)
            },
        })
    }

    /// A link for others shows what is on the board.
    pub fn shared_address(self) -> ReviewAddress {
        match self.read(|review| (!review.tried().is_empty()).then(|| review.shown().clone())) {
            Some(line) => ReviewAddress::new(line, self.you),
            None => self.address(),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Review)) {
        change(&mut self.review.write());
        *self.steps.write() += 1;
    }

    pub fn go_to(self, ply: usize) {
        self.change(|review| review.go_to(ply));
    }

    pub fn step(self, step: Step) {
        self.change(|review| match step {
            Step::Back => review.back(),
            _ => review.go_to(step.destination(review.ply(), review.game().moves().len())),
        });
    }

    pub fn play(self, cell: Cell) {
        let shown = self.review.read_untracked().shown().clone();
        if shown.legal_moves().contains(cell) {
            self.change(|review| _ = review.play(cell));
            self.sounds
                .report(News::Moved(shown.position().turn()), |_| true);
        }
    }

    pub fn explore(self, rules: Rules) {
        self.change(|review| *review = Review::new(Game::new(rules, Mark::X)));
    }
}
