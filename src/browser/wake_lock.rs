//! Keeps the screen from dimming and locking. Browsers allow it only over HTTPS, or on localhost.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

use super::tasks::Tasks;

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// A hidden page loses its lock, so `is_wanted` must turn false then, and true again after.
pub fn keep_screen_on(is_wanted: impl Fn() -> bool + 'static) {
    Tasks::follow(move || {
        let is_wanted = is_wanted();
        async move {
            if is_wanted
                && let Ok(asked) = request("screen")
                && let Ok(sentinel) = asked.await
            {
                let _lock = Lock(sentinel.unchecked_into());
                std::future::pending().await
            }
        }
    });
}
