//! A search that is written as plain recursion, and still stops after any node. It is an `async`
//! function that nothing but [`Paced::step`] ever polls.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    task::{Context, Poll, Waker},
};

use noughts_search::{Progress, Sliced};

/// A search's nodes have run out.
#[derive(Debug)]
pub struct Spent;

/// A recursive call, which has to be boxed.
pub type Deeper<'a, T> = Pin<Box<dyn Future<Output = Result<T, Spent>> + Send + 'a>>;

/// The node counts that a search and whoever steps it tell each other.
pub struct Pace {
    nodes: AtomicU64,
    pause: AtomicU64,
    limit: AtomicU64,
}

impl Pace {
    pub fn new(limit: u64) -> Arc<Pace> {
        Arc::new(Pace {
            nodes: AtomicU64::new(0),
            pause: AtomicU64::new(u64::MAX),
            limit: AtomicU64::new(limit),
        })
    }

    /// Reports the nodes so far, and waits for the next slice if this one is over.
    #[inline(always)]
    pub fn rest(&self, nodes: u64) -> impl Future<Output = Result<(), Spent>> {
        self.nodes.store(nodes, Relaxed);
        poll_fn(move |_| match nodes {
            _ if nodes >= self.limit.load(Relaxed) => Poll::Ready(Err(Spent)),
            _ if nodes >= self.pause.load(Relaxed) => Poll::Pending,
            _ => Poll::Ready(Ok(())),
        })
    }

    pub fn limit_to(&self, nodes: u64) {
        self.limit.store(nodes, Relaxed);
    }

    pub fn report(&self, nodes: u64) {
        self.nodes.store(nodes, Relaxed);
    }
}

/// Runs a search that nothing steps, and so never pauses.
pub fn finish<T>(search: impl Future<Output = T>) -> T {
    match std::pin::pin!(search).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only a step sets a pause"),
    }
}

pub struct Paced<T> {
    /// The lock is never taken. It only makes the future `Sync`.
    search: Mutex<Pin<Box<dyn Future<Output = T> + Send>>>,
    pace: Arc<Pace>,
    result: Option<T>,
}

impl<T> Paced<T> {
    pub fn new(pace: Arc<Pace>, search: impl Future<Output = T> + Send + 'static) -> Paced<T> {
        Paced {
            search: Mutex::new(Box::pin(search)),
            pace,
            result: None,
        }
    }
}

impl<T: Clone + Send + Sync> Sliced<T> for Paced<T> {
    fn step(&mut self, nodes: u32) -> Progress<T> {
        self.pace
            .pause
            .store(self.nodes() + u64::from(nodes), Relaxed);
        let search = self
            .search
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        if self.result.is_none()
            && let Poll::Ready(result) = search
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()))
        {
            self.result = Some(result);
        }
        self.result
            .clone()
            .map_or(Progress::Working, Progress::Done)
    }

    fn nodes(&self) -> u64 {
        self.pace.nodes.load(Relaxed)
    }

    fn hurry(&mut self) {
        self.pace.limit_to(0);
    }
}
