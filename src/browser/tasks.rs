use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Futures that are cancelled together, at the latest when their owner is cleaned up.
/// A cancelled one is dropped, with its timer.
#[derive(Clone, Copy)]
pub struct Tasks(StoredValue<Vec<AbortHandle>>);

impl Tasks {
    pub fn new() -> Tasks {
        let tasks = Tasks(StoredValue::default());
        on_cleanup(move || tasks.cancel_all());
        tasks
    }

    /// Runs the task that `begin` makes, in the browser. When a signal that `begin` read
    /// changes, the task is dropped and another is begun.
    pub fn follow<T: Future<Output = ()> + 'static>(begin: impl Fn() -> T + 'static) {
        // Boxed, so that all share one copy of the effect's code.
        let begin: Box<dyn Fn()> = Box::new(move || Tasks::new().spawn(begin()));
        Effect::new(begin);
    }

    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        let task: LocalBoxFuture<()> = Box::pin(task);
        let (task, handle) = abortable(task);
        self.0.write_value().push(handle);
        spawn_local(async move { _ = task.await });
    }

    pub fn cancel_all(self) {
        if let Some(mut handles) = self.0.try_write_value() {
            handles.drain(..).for_each(|handle| handle.abort());
        }
    }
}

/// Runs behind the new page's effects, by when the router has made its entry in the history.
pub fn on_arrival(run: impl Fn() + Copy + 'static) {
    Tasks::follow(move || async move { run() });
}
