//! Signals over the game crate, and the running of its commands.

use leptos::prelude::*;
use noughts_address::{Matchup, PlayAddress};
use noughts_catalogue::Narrator;
use noughts_engine::MoveSearch;
use noughts_game::{Command, Delay, Event, Score, Series, Ticket};

use crate::{
    browser::{chance, slices, tasks::Tasks},
    text::locale,
};

/// The one state behind the picker, the board, the scoreboard and the result.
#[derive(Clone, Copy, Default)]
pub struct EngineState {
    /// What is chosen on Home. Apart from `matchup`, because a page that is being
    /// left goes on reacting for a moment after the next one is made.
    choices: RwSignal<Matchup>,
    matchup: RwSignal<Matchup>,
    series: RwSignal<Series>,
    tasks: Tasks,
}

impl EngineState {
    pub fn choose(self, matchup: Matchup) {
        self.choices.set(matchup);
    }

    /// Shows a round. It stands still until [`Event::Start`].
    pub fn open(self, PlayAddress { matchup, round }: PlayAddress) {
        self.series.set(Series::new(matchup.setup(), round));
        self.matchup.set(matchup);
    }

    pub fn restore_score(self, earlier: Score) {
        self.series.update(|series| series.restore_score(earlier));
    }

    pub fn choices(self) -> Matchup {
        self.choices.get()
    }

    pub fn address(self) -> PlayAddress {
        PlayAddress {
            matchup: self.matchup.get(),
            round: self.series.read().round().clone(),
        }
    }

    pub fn derive<T>(self, read: fn(&Series) -> T) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| read(&self.series.read()))
    }

    pub fn narrate<T>(self, tell: fn(Narrator) -> T) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| {
            tell(Narrator {
                locale: locale(),
                matchup: &self.matchup.read(),
                series: &self.series.read(),
            })
        })
    }

    pub fn restart(self) {
        let toss = chance::toss();
        self.dispatch(Event::Restart { toss });
    }

    pub fn dispatch(self, event: Event) {
        let commands = self.series.try_update(|series| series.handle(event));
        for command in commands.into_iter().flatten() {
            match command {
                Command::Cancel => self.tasks.cancel_all(),
                Command::Search(ticket) => self.search(ticket),
                Command::Wait(ticket, delay) => self.tasks.spawn(async move {
                    slices::sleep(milliseconds(delay)).await;
                    self.dispatch(Event::Waited(ticket, delay));
                }),
            }
        }
    }

    fn search(self, ticket: Ticket) {
        let level = self.matchup.read_untracked().level();
        let series = self.series.read_untracked();
        let search = level.and_then(|level| MoveSearch::new(series.game(), level, chance::seed()));
        if let Some(mut search) = search {
            self.tasks.spawn(async move {
                let cell = slices::run(|nodes| search.step(nodes)).await;
                self.dispatch(Event::Found(ticket, cell));
            });
        }
    }
}

/// The confetti's is also in `style/tokens.css`.
fn milliseconds(delay: Delay) -> u32 {
    match delay {
        Delay::Pause => 480,
        Delay::Result => 700,
        Delay::Confetti => 1800,
    }
}
