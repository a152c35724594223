//! Parts of the page that are fetched and drawn only once they have something to show.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::state::ReviewStore;
use crate::browser::{slices, tasks::Tasks};

pub type Part = fn(ReviewStore) -> AnyView;

/// Calls a lazy function that gives some parts, and takes the one with this index.
pub type Fetch = fn(usize) -> LocalBoxFuture<'static, Part>;

/// Once the part has been wanted, it stays.
#[component]
pub fn Deferred(
    state: ReviewStore,
    is_wanted: Memo<bool>,
    fetch: Fetch,
    index: usize,
) -> impl IntoView {
    let part = RwSignal::new(None::<Part>);
    Tasks::follow(move || {
        let is_due = is_wanted.get() && part.get_untracked().is_none();
        async move {
            if is_due {
                let fetched = fetch(index).await;
                // Each is drawn in a task of its own.
                slices::sleep(0).await;
                part.set(Some(fetched));
            }
        }
    });
    move || part.get().map(|part| untrack(|| part(state)))
}
