//! Web storage, which may be blocked, full or corrupt.

use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Shared by all tabs, and kept between visits.
    Device,
    /// Kept through a reload of this tab.
    Tab,
}

impl Storage {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Storage::Device => window().local_storage().ok()?,
            Storage::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Says whether it worked.
    pub fn set(self, key: &str, text: &str) -> bool {
        self.open().is_some_and(|it| it.set_item(key, text).is_ok())
    }

    pub fn remove(self, key: &str) {
        _ = self.open().map(|it| it.remove_item(key));
    }

    pub fn keys(self, prefix: &str) -> Vec<String> {
        let keys = self.open().map(|it| js_sys::Object::keys(&it));
        let keys = keys.into_iter().flatten().filter_map(|key| key.as_string());
        keys.filter(|key| key.starts_with(prefix)).collect()
    }

    /// Sets aside what is there if it cannot be read, and gives up if that fails.
    pub fn replace(self, key: &str, text: &str, is_readable: fn(&str) -> bool) -> bool {
        let unreadable = self.get(key).filter(|old| !is_readable(old));
        let aside = || format!("noughts.unreadable.{}.{key}", super::clock::now());
        unreadable.is_none_or(|old| self.set(&aside(), &old)) && self.set(key, text)
    }
}
