use leptos::prelude::Effect;

use crate::reactive::unsubscribe_on_cleanup;

/// Runs in the browser once the view is in place, and again when a signal that it
/// read changes. Boxed, so that all effects share one copy of Leptos's code.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        Effect::new(move || {
            unsubscribe_on_cleanup();
            run();
        });
    }
    boxed(Box::new(run));
}
