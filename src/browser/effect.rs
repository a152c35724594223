use leptos::prelude::Effect;

/// Runs in the browser once the view is in place, and again when a signal that it
/// read changes. Boxed, so that all effects share one copy of Leptos's code.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}
