//! Storage that may be blocked, full or corrupt, none of which stops play.

use leptos::prelude::window;
use noughts_saves::Format;
use web_sys::Storage;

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

    pub fn load<T: Format>(self) -> Option<T> {
        T::read(&self.storage()?.get_item(T::KEY).ok()??).ok()
    }

    pub fn save<T: Format>(self, content: &T) {
        if let Some(storage) = self.storage() {
            _ = storage.set_item(T::KEY, &content.write());
        }
    }

    pub fn remove<T: Format>(self) {
        if let Some(storage) = self.storage() {
            _ = storage.remove_item(T::KEY);
        }
    }
}
