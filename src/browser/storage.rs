//! Storage that may be blocked, full or corrupt, none of which stops play.

use std::cell::RefCell;

use leptos::prelude::window;
use noughts_saves::{Format, Keyed};
use web_sys::Storage;

thread_local! {
    /// Saves that storage refused, by key. They last as long as the page.
    static REFUSED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
pub enum Shelf {
    /// Shared by all tabs, and kept between visits.
    Device,
    /// Kept through a reload of this tab.
    Tab,
}

impl Shelf {
    fn storage(self) -> Option<Storage> {
        match self {
            Shelf::Device => window().local_storage().ok()?,
            Shelf::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    /// Says whether it worked.
    pub fn set(self, key: &str, text: &str) -> bool {
        self.storage()
            .is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    pub fn remove(self, key: &str) {
        REFUSED.with_borrow_mut(|all| all.retain(|(each, _)| each != key));
        if let Some(storage) = self.storage() {
            _ = storage.remove_item(key);
        }
    }

    pub fn keys(self, prefix: &str) -> Vec<String> {
        let keys = self.storage().map(|storage| js_sys::Object::keys(&storage));
        let keys = keys.into_iter().flatten().filter_map(|key| key.as_string());
        keys.filter(|key| key.starts_with(prefix)).collect()
    }

    pub fn load<T: Keyed>(self) -> Option<T> {
        self.load_at(T::KEY)
    }

    pub fn load_at<T: Format>(self, key: &str) -> Option<T> {
        T::read(&self.latest(key)?).ok()
    }

    fn latest(self, key: &str) -> Option<String> {
        let refused = REFUSED.with_borrow(|all| all.iter().find(|(each, _)| *each == key).cloned());
        refused.map(|(_, text)| text).or_else(|| self.get(key))
    }

    pub fn save<T: Keyed>(self, content: &T) {
        self.save_at(T::KEY, content);
    }

    /// Says whether it will outlast the page.
    pub fn save_at<T: Format>(self, key: &str, content: &T) -> bool {
        self.keep(key, content.write(), |old| T::read(old).is_ok())
    }

    fn keep(self, key: &str, text: String, is_readable: fn(&str) -> bool) -> bool {
        let is_stored = self.replace(key, &text, is_readable);
        REFUSED.with_borrow_mut(|all| {
            all.retain(|(each, _)| *each != key);
            all.extend((!is_stored).then(|| (key.to_owned(), text)));
        });
        is_stored
    }

    /// Sets aside what is there if it cannot be read, and gives up if that fails.
    pub fn replace(self, key: &str, text: &str, is_readable: fn(&str) -> bool) -> bool {
        let unreadable = self.get(key).filter(|old| !is_readable(old));
        let aside = || format!("noughts.unreadable.{}.{key}", super::clock::now());
        unreadable.is_none_or(|old| self.set(&aside(), &old)) && self.set(key, text)
    }
}
