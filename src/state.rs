//! Signals over the game crate, and the running of its commands.

use leptos::prelude::*;
use noughts_address::{Matchup, PlayAddress};
use noughts_catalogue::Narrator;
use noughts_coach::{Hint, HintSearch};
use noughts_engine::Progress;
use noughts_game::{Command, Event, News, Series, Ticket};
use noughts_saves::{SavedSeries, StoredGame};

use crate::{
    browser::{chance, clock, slices, tasks::Tasks},
    computer::Computer,
    history::History,
    preferences::Preferences,
    reactive::memo,
    sounds::Sounds,
};

/// The one state behind the picker, the board, the scoreboard and the result.
#[derive(Clone, Copy)]
pub struct EngineState {
    /// What is chosen on Home. Apart from `matchup`, because a page that is being
    /// left goes on reacting for a moment after the next one is made.
    choices: RwSignal<Matchup>,
    matchup: RwSignal<Matchup>,
    series: RwSignal<Series>,
    /// What the round is recorded as, however often it is undone and finished.
    round_id: RwSignal<String>,
    /// For the position on the board.
    hint: RwSignal<Progress<Option<Hint>>>,
    tasks: Tasks,
    preferences: Preferences,
    sounds: Sounds,
    history: History,
    computer: Computer,
}

impl EngineState {
    pub fn new(
        preferences: Preferences,
        sounds: Sounds,
        history: History,
        computer: Computer,
    ) -> EngineState {
        EngineState {
            choices: RwSignal::default(),
            matchup: RwSignal::default(),
            series: RwSignal::default(),
            round_id: RwSignal::default(),
            hint: RwSignal::new(Progress::Done(None)),
            tasks: Tasks::default(),
            preferences,
            sounds,
            history,
            computer,
        }
    }

    pub fn choose(self, matchup: Matchup) {
        self.choices.set(matchup);
    }

    /// Shows a round. It stands still until [`Event::Start`].
    pub fn open(self, PlayAddress { matchup, round }: PlayAddress) {
        self.series.set(Series::new(matchup.setup(), round));
        self.matchup.set(matchup);
    }

    /// Starts the open round, as part of the saved series if that was left at this address.
    pub fn start(self, saved: Option<SavedSeries>) {
        let address = untrack(|| self.address().to_string());
        let id = saved.and_then(|saved| saved.resume(&address, &mut self.series.write()));
        // A duplicated tab has the same save, but an empty board is not yet the same game.
        let id = id.filter(|_| self.series.read_untracked().can_undo());
        self.round_id.set(id.unwrap_or_else(chance::id));
        self.dispatch(Event::Start);
    }

    pub fn saved(self, address: String) -> SavedSeries {
        SavedSeries::new(address, self.round_id.get(), &self.series.read())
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
        memo(move |_| read(&self.series.read()))
    }

    pub fn narrate<T>(self, tell: fn(Narrator) -> T) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        memo(move |_| self.tell(tell))
    }

    pub fn tell<T>(self, tell: impl FnOnce(Narrator) -> T) -> T {
        tell(Narrator {
            locale: self.preferences.locale().get_untracked(),
            matchup: &self.matchup.read(),
            series: &self.series.read(),
        })
    }

    pub fn hint(self) -> Progress<Option<Hint>> {
        self.hint.get()
    }

    /// The search ends with the position, as the computer's own do.
    pub fn ask_for_hint(self) {
        let series = self.series.read_untracked();
        if series.playable().is_empty() || self.hint.get_untracked() == Progress::Working {
            return;
        }
        if let Some(mut search) = HintSearch::new(series.game()) {
            self.hint.set(Progress::Working);
            self.tasks.spawn(async move {
                let hint = slices::run(|nodes| search.step(nodes)).await;
                self.hint.set(Progress::Done(Some(hint)));
                self.dispatch(Event::Advised);
            });
        }
    }

    pub fn restart(self) {
        self.round_id.set(chance::id());
        let toss = chance::toss();
        self.dispatch(Event::Restart { toss });
    }

    pub fn dispatch(self, event: Event) {
        let commands = self.series.try_update(|series| series.handle(event));
        for command in commands.into_iter().flatten() {
            match command {
                Command::Cancel => {
                    self.tasks.cancel_all();
                    self.hint.set(Progress::Done(None));
                }
                Command::Report(news) => self.report(news),
                Command::Search(ticket) => self.search(ticket),
                Command::Wait(ticket, delay) => self.tasks.spawn(async move {
                    slices::sleep(self.preferences.milliseconds(delay)).await;
                    self.dispatch(Event::Waited(ticket, delay));
                }),
            }
        }
    }

    fn report(self, news: News) {
        let setup = self.series.read_untracked().setup();
        self.sounds.report(news, |side| setup.is_person(side));
        if let News::Ended(_) = news {
            let (id, aids) = (
                self.round_id.get_untracked(),
                self.series.read_untracked().aids(),
            );
            let game = StoredGame::new(id, clock::now(), &untrack(|| self.address()), aids);
            if let Some(Ok(record)) = game.map(StoredGame::check) {
                self.history.record(record);
            }
        }
    }

    fn search(self, ticket: Ticket) {
        let Some(level) = self.matchup.read_untracked().level() else {
            return;
        };
        let game = self.series.read_untracked().game().clone();
        self.tasks.spawn(async move {
            if let Some((cell, _)) = self.computer.choose(&game, level.into()).await {
                self.dispatch(Event::Found(ticket, cell));
            }
        });
    }
}
