//! The state behind the board, the scoreboard and the result, and the running of
//! the play crate's commands.

use leptos::prelude::*;

use noughts_learn::coach::{Hint, HintSearch};
use noughts_play::{
    Command, Event, News, Series, Ticket,
    address::{Matchup, PlayAddress},
};
use noughts_presentation::Narration;
use noughts_saves::{Keyed, Rivalry, SavedSeries, SeriesProgress, StoredGame};
use noughts_search::{Level, Progress, Strength, Value};
use noughts_words::{Locale, message};

use crate::{
    browser::{chance, clock, slices},
    game::{Computer, Resumable, Store},
    services::Found,
};

pub type PlayStore = Store<PlayState>;

pub struct PlayState {
    pub matchup: Matchup,
    pub series: Series,
    /// For the position on the board.
    pub hint: Progress<Option<Hint>>,
    pub is_started: bool,
    /// What the round is recorded as, however often it is undone and finished.
    record: Option<String>,
    /// Adaptive's, which is fixed for a round once it has moved.
    strength: Option<Strength>,
    /// Whether a round has ended on this visit, so that its result is news.
    pub has_seen_end: bool,
}

impl From<PlayAddress> for PlayState {
    fn from(PlayAddress { matchup, round }: PlayAddress) -> PlayState {
        PlayState {
            series: Series::new(matchup.setup(), round),
            matchup,
            hint: Progress::Done(None),
            is_started: false,
            record: None,
            strength: None,
            has_seen_end: false,
        }
    }
}

impl PlayState {
    pub fn narration(&self, locale: Locale) -> Narration<'_> {
        Narration::new(locale, &self.matchup, &self.series)
    }

    /// What the round is recorded as, while it is over.
    pub fn finished_record(&self) -> Option<String> {
        self.series.round().outcome().and(self.record.clone())
    }

    pub fn play_address(&self) -> PlayAddress {
        let (matchup, round) = (self.matchup.clone(), self.series.round().clone());
        PlayAddress { matchup, round }
    }
}

impl Resumable for PlayState {
    type Progress = SeriesProgress;

    fn address(&self) -> String {
        self.play_address().to_string()
    }

    fn progress(&self) -> SeriesProgress {
        SeriesProgress::new(&self.series, self.record.clone())
    }

    fn resume(&mut self, found: Found<SeriesProgress>) -> Option<()> {
        let left = PlayAddress::parse(found.address.split_once('?')?.1, self.matchup.you).ok()?;
        // Every series passes through the empty board, so that address names none of them.
        let is_named = found.is_return || !left.round.game().moves().is_empty();
        (is_named && left.matchup == self.matchup).then(|| {
            *self = left.into();
            self.record = found.progress.resume(&mut self.series);
        })
    }

    /// A copy may not replace or withdraw the other tab's result.
    fn become_copy(&mut self) {
        self.record = None;
    }
}

impl PlayStore {
    /// Until then the round stands still.
    pub fn start(self) {
        self.follow_bookmark(|state, is_resumed| {
            let saves = state.services.saves;
            if let (false, Some(saved)) = (is_resumed, saves.load::<SavedSeries>(SavedSeries::KEY))
            {
                state.change(|model| {
                    model.record = saved.resume(&model.address(), &mut model.series);
                });
                saves.remove(SavedSeries::KEY);
            }
            state.model.write().is_started = true;
            state.dispatch(Event::Start);
        });
    }

    pub fn series<T>(self, read: fn(&Series) -> T) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.derive(move |model| read(&model.series))
    }

    pub fn narrate<T>(self, tell: impl Fn(Narration) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let locale = self.locale;
        self.derive(move |model| tell(model.narration(locale)))
    }

    /// The search ends with the position, as the computer's own do.
    pub fn ask_for_hint(self) {
        let game = self.peek(|model| {
            let is_due = model.matchup.rules.offers().hints
                && !model.series.playable().is_empty()
                && model.hint != Progress::Working;
            is_due.then(|| model.series.game().clone())
        });
        let Some(game) = game else { return };
        self.model.write().hint = Progress::Working;
        self.tasks.spawn(async move {
            let opponent = self.computer.opponent(game.rules(), self.services).await;
            if let Some(mut search) = HintSearch::new(&game, opponent) {
                let hint = slices::run(|nodes| search.step(nodes)).await;
                self.model.write().hint = Progress::Done(Some(hint));
                self.dispatch(Event::Advised);
            }
        });
    }

    /// The computer agrees unless it has a proven win.
    pub fn call_draw(self) {
        if self.peek(|it| it.matchup.level().is_none()) {
            return self.dispatch(Event::CallDraw);
        }
        let game = self.peek(|it| it.series.game().clone());
        self.tasks.spawn(async move {
            let opponent = self.computer.opponent(game.rules(), self.services).await;
            let Some(mut search) = HintSearch::new(&game, opponent) else {
                return;
            };
            if slices::run(|nodes| search.step(nodes)).await.value != Value::Loss {
                return self.dispatch(Event::CallDraw);
            }
            let name = self.peek(|it| it.narration(self.locale).name(it.matchup.you.other()));
            (self.services.announcer).notify(message!(self.locale, status.plays_on, name));
        });
    }

    pub fn restart(self) {
        self.model.write().strength = None;
        let toss = chance::toss();
        self.dispatch(Event::Restart { toss });
    }

    pub fn undo(self) {
        if self.peek(|model| model.series.abandoned().is_some()) {
            return self.obey(self.change(|model| model.series.undo_restart()));
        }
        self.dispatch(Event::Undo);
        let model = self.model.read_untracked();
        if let (Some(id), None) = (&model.record, model.series.round().outcome()) {
            self.services.results.withdraw(id);
        }
    }

    pub fn dispatch(self, event: Event) {
        self.obey(self.change(|model| {
            let may_leave =
                matches!(event, Event::Restart { .. }) || model.series.abandoned().is_some();
            let commands = model.series.handle(event);
            // A round keeps its record for as long as Undo can bring it back.
            if may_leave && model.series.abandoned().is_none() {
                model.record = None;
            }
            commands
        }));
    }

    fn obey(self, commands: Vec<Command>) {
        for command in commands {
            match command {
                Command::Cancel => {
                    self.tasks.cancel_all();
                    self.model.write().hint = Progress::Done(None);
                }
                Command::Report(news) => self.report(news),
                Command::Search(ticket) => self.search(ticket),
                Command::Wait(ticket, delay) => self.tasks.spawn(async move {
                    self.timing.wait(delay).await;
                    self.dispatch(Event::Waited(ticket, delay));
                }),
            }
        }
    }

    fn report(self, news: News) {
        let setup = self.peek(|model| model.series.setup());
        (self.services.sounds).report(news, |side| setup.is_person(side));
        if let News::Ended(_) = news {
            let game = self.change(|model| {
                model.has_seen_end = true;
                let id = model.record.get_or_insert_with(chance::id).clone();
                StoredGame::new(id, clock::now(), &model.play_address(), model.series.aids())
            });
            if let Some(Ok(record)) = game.map(StoredGame::check) {
                self.services.results.record(record);
            }
        }
    }

    fn search(self, ticket: Ticket) {
        let (level, game) = self.peek(|model| (model.matchup.level(), model.series.game().clone()));
        let Some(level) = level else { return };
        self.tasks.spawn(async move {
            if level == Level::Adaptive && self.peek(|model| model.strength.is_none()) {
                let mut rivalry = Rivalry::new(level, game.rules());
                self.services
                    .results
                    .each_game(&mut |it| rivalry.add(&it))
                    .await;
                self.model.write().strength = Some(rivalry.strength());
            }
            let strength = self.peek(|model| model.strength.unwrap_or_default());
            let player = self
                .computer
                .player(game.rules(), level, self.services)
                .await;
            if let Some((cell, _)) = Computer::choose(&game, player.with_strength(strength)).await {
                self.dispatch(Event::Found(ticket, cell));
            }
        });
    }
}
