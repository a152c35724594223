use futures::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Futures that are cancelled together. A cancelled one is dropped, with its timer.
#[derive(Clone, Copy, Default)]
pub struct Tasks(StoredValue<Vec<AbortHandle>>);

impl Tasks {
    /// Runs the task that `begin` makes, until the page is left. When a signal that
    /// `begin` read changes, the task is dropped and another is begun.
    pub fn follow<T: Future<Output = ()> + 'static>(mut begin: impl FnMut() -> T + 'static) {
        super::effect(move || {
            let tasks = Tasks::default();
            tasks.spawn(begin());
            on_cleanup(move || tasks.cancel_all());
        });
    }

    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    /// One copy of this code serves every task.
    fn spawn_boxed(self, task: LocalBoxFuture<'static, ()>) {
        let (task, handle) = abortable(task);
        self.0.write_value().push(handle);
        spawn_local(async {
            _ = task.await;
        });
    }

    pub fn cancel_all(self) {
        if let Some(mut handles) = self.0.try_write_value() {
            handles.drain(..).for_each(|handle| handle.abort());
        }
    }
}
