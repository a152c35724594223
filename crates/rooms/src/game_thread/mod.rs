//! The thread that owns the games. It takes every waiting job as one batch, and commits
//! the batch once, so the busier it is the less each move costs.

mod batch;
mod handle;
mod live_game;
mod visitors;

use std::{
    collections::HashMap,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant, SystemTime},
};

use noughts_protocol::{Code, Refusal};
use tokio::sync::watch;

pub use self::handle::{GameThreadHandle, Visit};
use self::{batch::Batch, handle::Job, live_game::LiveGame};
use crate::{
    Config, Limits,
    rate_limit::HourlyLimit,
    store::{Games, SavedGame, Store},
};

const LARGEST_BATCH: usize = 1024;
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);
const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

struct GameThread {
    store: Store,
    limits: Limits,
    live: HashMap<Code, watch::Sender<LiveGame>>,
    game_limit: HourlyLimit,
    guess_limit: HourlyLimit,
}

impl GameThread {
    fn new(config: &Config) -> GameThread {
        let limits = config.limits;
        GameThread {
            store: Store::open(config.directory.clone(), limits.database_kibibytes),
            limits,
            live: HashMap::new(),
            game_limit: HourlyLimit::new(limits.games_per_hour),
            guess_limit: HourlyLimit::new(limits.guesses_per_hour),
        }
    }

    fn run(mut self, jobs: &Receiver<Job>) {
        let mut sweep_at = Instant::now();
        let mut stop = None;
        while stop.is_none() {
            if Instant::now() >= sweep_at {
                self.follow_files();
                self.delete_expired();
                sweep_at = Instant::now() + SWEEP_INTERVAL;
            }
            let first = match jobs.recv_timeout(SWEEP_INTERVAL) {
                Ok(job) => job,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            self.follow_files();
            let mut batch = Batch::default();
            for job in [first]
                .into_iter()
                .chain(jobs.try_iter())
                .take(LARGEST_BATCH)
            {
                match job {
                    Job::Create(network, secret, proposal, answer) => {
                        let code = self.create(&mut batch, network, secret, &proposal);
                        batch.answer_once_committed(answer, code);
                    }
                    Job::Act(visitor, action, answer) => {
                        let verdict = self.act(&mut batch, visitor, &action);
                        batch.answer_once_committed(answer, verdict);
                    }
                    Job::LookUp(network, code, answer) => {
                        _ = answer.send(self.find(network, code, None).map(|saved| saved.room));
                    }
                    Job::Enter(network, visitor, answer) => {
                        _ = answer.send(self.enter(network, visitor));
                    }
                    Job::Exit(visitor) => self.exit(visitor),
                    Job::Stop(answer) => stop = Some(answer),
                }
            }
            self.commit(batch);
        }
        drop(self);
        _ = stop.map(|answer| answer.send(Ok(())));
    }

    /// Runs between batches, so that no change made to one database is saved in another.
    fn follow_files(&mut self) {
        if self.store.recover_from_file_change() == Games::Different {
            self.live.clear();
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
