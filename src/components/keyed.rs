use leptos::prelude::*;

/// Builds its children afresh, with new state and new elements, whenever the key changes.
#[component]
pub fn Keyed<K: Send + Sync + 'static>(key: Memo<K>, children: ChildrenFn) -> impl IntoView {
    move || {
        key.with(|_| ());
        let children = children.clone();
        // Leptos would patch a view of the same type in place, but it replaces a closure.
        move || untrack(|| children())
    }
}
