use js_sys::Reflect;
use leptos::prelude::window;
use web_sys::{Notification, NotificationPermission};

/// Plain HTTP has the interface, but is always refused.
pub fn are_possible() -> bool {
    window().is_secure_context() && Reflect::has(&window(), &"Notification".into()).unwrap_or(false)
}

/// Call it from a tap or a key.
pub async fn ask_permission() -> bool {
    if let Ok(answer) = Notification::request_permission() {
        _ = answer.await;
    }
    Notification::permission() == NotificationPermission::Granted
}
