//! How tasks ask things of the game thread.

use std::{io, sync::mpsc, thread};

use noughts_online::{
    Action, Code, Denial, Effect, Objection, Order, PastGame, Proposal, Refusal, Regulations, Seek,
    Target,
};
use tokio::sync::oneshot;

use super::{
    GameThread,
    uptime::Uptime,
    visitors::{Entered, Found},
};
use crate::rooms::{
    Config,
    allowance::{Barrier, Caller},
    request::Network,
    store::SecretHash,
};

pub type Answer<T> = oneshot::Sender<Result<T, Barrier>>;
/// Gives the game's code, once a stranger has come.
pub type Match = oneshot::Receiver<Result<Code, Barrier>>;
pub type Verdict = Result<Effect, Objection>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visitor {
    /// Tells apart two sockets with one secret.
    pub id: u64,
    pub secret: SecretHash,
    pub code: Code,
}

pub enum Creation {
    Game(Proposal),
    Tournament(Regulations),
    Anyone(Seek),
}

pub enum Resolved {
    Code(Code),
    Seeking(Match),
}

pub enum Job {
    Create(Caller, SecretHash, Creation, Answer<Resolved>),
    LookUp(Network, Code, Answer<Found>),
    Enter(Caller, Visitor, Answer<Entered>),
    Act(Visitor, Action, Answer<Verdict>),
    Games(Visitor, usize, Answer<Vec<PastGame>>),
    Order(Caller, Visitor, Order, Answer<Result<(), Denial>>),
    Ready(Visitor, Option<u32>, Answer<()>),
    Look(Visitor, u32, Answer<()>),
    /// Publishes a tournament's visitor's seat again.
    Refresh(Visitor, Answer<()>),
    Exit(Visitor),
    CheckHealth(Answer<Result<(), String>>),
    Stop(Answer<()>),
}

/// The queue needs no bound, because each connection waits for one answer at a time.
#[derive(Clone)]
pub struct GameThreadHandle {
    jobs: mpsc::Sender<Job>,
    pub(super) uptime: Uptime,
}

impl GameThreadHandle {
    pub fn start(config: &Config) -> io::Result<GameThreadHandle> {
        let (sender, jobs) = mpsc::channel();
        let games = GameThread::new(config);
        let uptime = games.uptime.clone();
        let thread = thread::Builder::new().name("games".to_owned());
        thread.spawn(move || games.run(&jobs))?;
        Ok(GameThreadHandle {
            jobs: sender,
            uptime,
        })
    }

    /// Creates what is new.
    pub async fn resolve(
        &self,
        caller: Caller,
        secret: SecretHash,
        target: Target,
    ) -> Result<Resolved, Barrier> {
        let creation = match target {
            Target::Existing(code) => return Ok(Resolved::Code(code)),
            Target::Anyone(seek) => Creation::Anyone(seek),
            Target::NewGame(proposal) => Creation::Game(proposal),
            Target::NewTournament(regulations) => Creation::Tournament(regulations),
        };
        self.ask(|answer| Job::Create(caller, secret, creation, answer))
            .await
    }

    pub async fn look_up(&self, network: Network, code: Code) -> Result<Found, Refusal> {
        let found = self.ask(|answer| Job::LookUp(network, code, answer)).await;
        found.map_err(|barrier| barrier.refusal)
    }

    pub async fn check_health(&self) -> Result<(), String> {
        let health = self.ask(Job::CheckHealth).await;
        health.unwrap_or_else(|_| Err("it has stopped".to_owned()))
    }

    pub async fn stop(&self) {
        _ = self.ask(Job::Stop).await;
    }

    /// A job that is dropped unanswered has not been done.
    pub(super) async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, Barrier> {
        let (answer, answered) = oneshot::channel();
        self.tell(job(answer));
        answered.await.unwrap_or(Err(Refusal::Unavailable.into()))
    }

    pub(super) fn tell(&self, job: Job) {
        _ = self.jobs.send(job);
    }
}
