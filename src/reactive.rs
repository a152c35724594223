//! Memos that leave nothing behind.

use leptos::{
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

/// Use it in place of `Memo::new`.
pub fn memo<T>(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |before| {
        unsubscribe_on_cleanup();
        compute(before)
    })
}

/// Call it in each run of a memo or an effect. Leptos leaves a disposed one on the lists
/// of the signals that it read, so those that outlive a page would grow with every visit.
pub fn unsubscribe_on_cleanup() {
    // On the server, no signal outlives its request.
    if cfg!(feature = "hydrate")
        && let Some(observer) = Observer::get()
    {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}
