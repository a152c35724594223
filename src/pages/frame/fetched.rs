use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use crate::browser::tasks::Tasks;

/// What a lazy function gives, once that has been wanted and has come. It then stays.
pub fn fetched<T: Copy + Send + Sync + 'static>(
    is_wanted: Memo<bool>,
    fetch: impl Fn() -> LocalBoxFuture<'static, T> + Copy + 'static,
) -> ReadSignal<Option<T>> {
    let (value, set) = signal(None);
    Tasks::follow(move || {
        let is_due = is_wanted.get() && value.get_untracked().is_none();
        async move {
            if is_due {
                set.set(Some(fetch().await));
            }
        }
    });
    value
}
