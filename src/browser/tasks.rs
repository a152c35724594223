use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Futures that are cancelled together. A cancelled one is dropped, with its timer.
#[derive(Clone, Copy, Default)]
pub struct Tasks(StoredValue<Vec<AbortHandle>>);

impl Tasks {
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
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
