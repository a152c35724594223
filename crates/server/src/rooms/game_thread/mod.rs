//! The thread that owns the games. It takes every waiting job as one batch, and commits
//! the batch once, so the busier it is the less each move costs.

mod batch;
mod clocks;
mod creation;
mod handle;
mod live_game;
mod live_tournament;
mod seekers;
mod uptime;
mod visit;
mod visitors;

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant, SystemTime},
};

use noughts_online::{Code, Denial, Order, Refusal, Timer};
use tokio::sync::watch;

use self::{
    batch::Batch,
    handle::{Job, Visitor},
    live_game::LiveGame,
    live_tournament::LiveTournament,
    seekers::Seeker,
    uptime::{Reading, Uptime},
    visitors::Entered,
};
pub use self::{
    handle::{GameThreadHandle, Match, Resolved},
    visit::Visit,
    visitors::Found,
};
use crate::rooms::{
    Config, Limits,
    allowance::{Allowance, Barrier, Caller},
    request::Network,
    store::{Games, SavedGame, Store},
};

const LARGEST_BATCH: usize = 1024;
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);
const SWEEP_INTERVAL: Duration = Duration::from_secs(10);
/// How often clocks and tournaments are looked at, while there are any.
const TICK: Duration = Duration::from_millis(100);

struct GameThread {
    store: Store,
    limits: Limits,
    live: HashMap<Code, watch::Sender<LiveGame>>,
    timers: HashMap<Code, Timer>,
    tournaments: HashMap<Code, LiveTournament>,
    uptime: Uptime,
    seekers: Vec<Seeker>,
    creations: Allowance<Network>,
    guesses: Allowance<Network>,
    joins: Allowance<Code>,
}

impl GameThread {
    fn new(config: &Config) -> GameThread {
        let limits = config.limits;
        GameThread {
            store: Store::open(config.directory.clone(), limits.database_kibibytes),
            limits,
            live: HashMap::new(),
            timers: HashMap::new(),
            tournaments: HashMap::new(),
            uptime: Uptime::default(),
            seekers: Vec::new(),
            creations: Allowance::new(limits.games_per_hour, Refusal::TooManyGames),
            guesses: Allowance::new(limits.guesses_per_hour, Refusal::TooManyGuesses),
            joins: Allowance::new(limits.joins_per_hour, Refusal::TooManyJoins),
        }
    }

    fn run(mut self, jobs: &Receiver<Job>) {
        let ([mut sweep_at, mut tick_at], mut read_at) = ([Instant::now(); 2], Reading::now());
        let mut stop = None;
        while stop.is_none() {
            if Instant::now() >= sweep_at {
                self.follow_files();
                self.delete_expired();
                sweep_at = Instant::now() + SWEEP_INTERVAL;
            }
            let is_anyone_wary = || self.seekers.iter().any(|it| it.wary_until.is_some());
            let wait =
                match self.timers.is_empty() && self.tournaments.is_empty() && !is_anyone_wary() {
                    true => SWEEP_INTERVAL,
                    false => tick_at.saturating_duration_since(Instant::now()),
                };
            let first = match jobs.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            self.follow_files();
            self.pass_time(&mut read_at);
            let mut batch = Batch::default();
            for job in first.into_iter().chain(jobs.try_iter()).take(LARGEST_BATCH) {
                match job {
                    Job::Stop(answer) => stop = Some(answer),
                    job => self.work(&mut batch, job),
                }
            }
            if read_at.0 >= tick_at {
                self.end_overdue_games(&mut batch);
                self.end_wariness(&mut batch);
                (self.tournaments.values_mut()).for_each(|live| live.saved.tournament.tick(now()));
                tick_at = read_at.0 + TICK;
            }
            self.commit(batch);
        }
        drop(self);
        _ = stop.map(|answer| answer.send(Ok(())));
    }

    /// What is told of a tournament waits for the commit, as it is changed in place.
    fn work(&mut self, batch: &mut Batch, job: Job) {
        match job {
            Job::Create(caller, secret, creation, answer) => {
                let resolved = self.create(batch, caller, secret, creation);
                batch.answer_once_committed(answer, resolved);
            }
            Job::Act(visitor, action, answer) => {
                let verdict = self.act(batch, visitor, &action);
                batch.answer_once_committed(answer, verdict.map_err(Barrier::from));
            }
            Job::LookUp(network, code, answer) => match self.find(network, code) {
                found @ Ok(Found::Tournament(_)) => batch.answer_once_committed(answer, found),
                found => _ = answer.send(found),
            },
            Job::Enter(caller, visitor, answer) => match self.enter(caller, visitor) {
                entered @ Ok(Entered::Tournament(_)) => {
                    batch.answer_once_committed(answer, entered)
                }
                entered => _ = answer.send(entered),
            },
            Job::Order(caller, visitor, order, answer) => {
                let verdict = self.obey(caller, visitor, &order);
                batch.answer_once_committed(answer, verdict);
            }
            Job::Games(visitor, player, answer) => {
                let games = self
                    .attended(visitor)
                    .map(|live| live.saved.tournament.games_of(player));
                batch.answer_once_committed(answer, games);
            }
            Job::Ready(visitor, after, answer) => {
                _ = answer.send(
                    self.attended(visitor)
                        .map(|live| live.set_ready(visitor, after)),
                );
            }
            Job::Look(visitor, round, answer) => {
                self.look(visitor, round);
                _ = answer.send(Ok(()));
            }
            Job::Refresh(visitor, answer) => {
                let noted = self.attended(visitor).map(|live| live.refresh(visitor));
                batch.answer_once_committed(answer, noted);
            }
            Job::Exit(visitor) => self.exit(visitor),
            Job::CheckHealth(answer) => _ = answer.send(Ok(self.store.check_health())),
            Job::Stop(_) => {}
        }
    }

    /// A tournament that is not in memory was dropped when its commit failed.
    fn attended(&mut self, visitor: Visitor) -> Result<&mut LiveTournament, Barrier> {
        (self.tournaments.get_mut(&visitor.code)).ok_or(Refusal::Unavailable.into())
    }

    fn obey(
        &mut self,
        caller: Caller,
        visitor: Visitor,
        order: &Order,
    ) -> Result<Result<(), Denial>, Barrier> {
        let place = self.attended(visitor)?.saved.place(visitor.secret);
        let is_newcomer = matches!(order, Order::Join(_)) && !place.is_in() && !place.is_organiser;
        if is_newcomer {
            self.joins
                .check(visitor.code, caller.paid, Instant::now())?;
        }
        let verdict = self.attended(visitor)?.obey(visitor, order);
        if is_newcomer && verdict.is_ok() {
            self.joins.take(visitor.code, Instant::now());
        }
        Ok(verdict)
    }

    /// Runs between batches, so that no change made to one database is saved in another.
    fn follow_files(&mut self) {
        if self.store.recover_from_file_change() == Games::Different {
            self.live.clear();
            self.timers.clear();
            self.tournaments.clear();
        }
    }

    fn committed(&mut self, code: Code) -> Result<Option<SavedGame>, Refusal> {
        match self.live.get(&code) {
            Some(live) => Ok(Some(live.borrow().saved.clone())),
            None => self.store.load(code),
        }
    }

    fn delete_expired(&mut self) {
        let cutoff = now().saturating_sub(LIFETIME.as_millis() as u64);
        let expired = self
            .store
            .delete_unchanged_since(cutoff)
            .unwrap_or_default();
        for code in &expired {
            self.live.remove(code);
            self.tournaments.remove(code);
        }
        if !expired.is_empty() {
            tracing::info!(games = expired.len(), "deleted expired games");
        }
    }
}

/// In milliseconds since 1970.
fn now() -> u64 {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    elapsed.as_millis() as u64
}
