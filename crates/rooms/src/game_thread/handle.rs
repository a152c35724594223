//! How tasks ask things of the game thread.

use std::{
    io,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
};

use noughts_protocol::{Action, Code, Effect, Objection, Proposal, Refusal, Room, Snapshot};
use tokio::sync::{oneshot, watch};

use super::{GameThread, live_game::LiveGame};
use crate::{Config, request::Network, store::SecretHash};

pub type Answer<T> = oneshot::Sender<Result<T, Refusal>>;
pub type Verdict = Result<Effect, Objection>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visitor {
    /// Tells apart two sockets with one secret.
    pub id: u64,
    pub secret: SecretHash,
    pub code: Code,
}

pub enum Job {
    Create(Network, SecretHash, Proposal, Answer<Code>),
    LookUp(Network, Code, Answer<Room>),
    Enter(Network, Visitor, Answer<watch::Receiver<LiveGame>>),
    Act(Visitor, Action, Answer<Verdict>),
    Exit(Visitor),
    Stop(Answer<()>),
}

/// The queue needs no bound, because each connection waits for one answer at a time.
#[derive(Clone)]
pub struct GameThreadHandle(mpsc::Sender<Job>);

impl GameThreadHandle {
    pub fn start(config: &Config) -> io::Result<GameThreadHandle> {
        let (sender, jobs) = mpsc::channel();
        let games = GameThread::new(config);
        let thread = thread::Builder::new().name("games".to_owned());
        thread.spawn(move || games.run(&jobs))?;
        Ok(GameThreadHandle(sender))
    }

    pub async fn create(
        &self,
        network: Network,
        secret: SecretHash,
        proposal: Proposal,
    ) -> Result<Code, Refusal> {
        self.ask(|answer| Job::Create(network, secret, proposal, answer))
            .await
    }

    pub async fn look_up(&self, network: Network, code: Code) -> Result<Room, Refusal> {
        self.ask(|answer| Job::LookUp(network, code, answer)).await
    }

    pub async fn enter(
        &self,
        network: Network,
        secret: SecretHash,
        code: Code,
    ) -> Result<Visit, Refusal> {
        static VISITS: AtomicU64 = AtomicU64::new(0);
        let id = VISITS.fetch_add(1, Ordering::Relaxed);
        let visitor = Visitor { id, secret, code };
        // Made first, so that a task dropped while it waits still exits.
        let exit = ExitOnDrop {
            games: self.clone(),
            visitor,
        };
        let live = self
            .ask(|answer| Job::Enter(network, visitor, answer))
            .await?;
        Ok(Visit { exit, live })
    }

    pub async fn stop(&self) {
        _ = self.ask(Job::Stop).await;
    }

    /// A job that is dropped unanswered has not been done.
    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(job(answer));
        answered.await.unwrap_or(Err(Refusal::Unavailable))
    }
}

struct ExitOnDrop {
    games: GameThreadHandle,
    visitor: Visitor,
}

impl Drop for ExitOnDrop {
    fn drop(&mut self) {
        _ = self.games.0.send(Job::Exit(self.visitor));
    }
}

/// A socket's presence in a game, until it is dropped.
pub struct Visit {
    exit: ExitOnDrop,
    live: watch::Receiver<LiveGame>,
}

impl Visit {
    pub async fn act(&self, action: Action) -> Result<Verdict, Refusal> {
        let ExitOnDrop { games, visitor } = &self.exit;
        games.ask(|answer| Job::Act(*visitor, action, answer)).await
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.live.borrow_and_update().snapshot(self.exit.visitor)
    }

    pub fn has_changed(&self) -> bool {
        self.live.borrow().has_changed()
    }

    /// Waits for something new to show. `false` if the game expired or the server is stopping.
    pub async fn changed(&mut self) -> bool {
        self.live.changed().await.is_ok()
    }
}
