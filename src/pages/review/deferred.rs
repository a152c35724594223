//! Parts of the page that are fetched and drawn only once they have something to show.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::state::ReviewStore;
use crate::{browser::slices, pages::frame::fetched};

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
    let part = fetched(is_wanted, move || {
        Box::pin(async move {
            let part = fetch(index).await;
            // Each is drawn in a task of its own.
            slices::sleep(0).await;
            part
        })
    });
    move || part.get().map(|part| untrack(|| part(state)))
}
