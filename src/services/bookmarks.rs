//! What the player has going on each page, so that it outlives the page and the app.
//!
//! Each entry of the history names its bookmark. However the player returns, and to whichever
//! of its entries, they find it as they last left it.

use leptos::prelude::*;
use noughts_saves::{Bookmark, Keyed, SavedSeries, WayBack};
use serde::{Serialize, de::DeserializeOwned};

use super::saves::Saves;
use crate::browser::{address_bar, chance, clock, events};

const MOST_FOR_A_PAGE: usize = 20;

#[derive(Clone, Copy)]
pub struct Bookmarks {
    saves: Saves,
    /// This tab, as a holder of bookmarks.
    holder: StoredValue<String>,
    route: Signal<String>,
}

pub struct Found<Progress> {
    pub id: String,
    pub address: String,
    pub progress: Progress,
    /// Whether the history led to it. If not, only the address is the same.
    pub is_return: bool,
    /// Whether another tab is playing it, so that this one must go on with a copy.
    pub is_held: bool,
}

impl Bookmarks {
    pub fn new(saves: Saves) -> Bookmarks {
        let (holder, route) = (StoredValue::default(), address_bar::use_router_address());
        let bookmarks = Bookmarks {
            saves,
            holder,
            route,
        };
        Effect::new(move |_| holder.set_value(chance::id()));
        let released = StoredValue::new(Vec::new());
        events::on("pagehide", move |_| {
            let ours = bookmarks.all().filter(|(_, it)| bookmarks.is_ours(it));
            released.set_value(ours.map(|(id, _)| id).collect());
            bookmarks.hand_over(&released.read_value(), Some(holder.get_value()), None);
        });
        // The browser may keep the page, and bring it back as it was.
        events::on("pageshow", move |_| {
            bookmarks.hand_over(&released.read_value(), None, Some(holder.get_value()));
        });
        bookmarks
    }

    fn hand_over(self, ids: &[String], from: Option<String>, to: Option<String>) {
        for (id, mut bookmark) in self.all() {
            if ids.contains(&id) && bookmark.holder == from {
                bookmark.holder.clone_from(&to);
                self.saves.save(&key(&id), &bookmark);
            }
        }
    }

    pub fn is_ours(self, bookmark: &Bookmark) -> bool {
        bookmark.holder.as_ref() == Some(&self.holder.read_value())
    }

    fn all(self) -> impl Iterator<Item = (String, Bookmark)> {
        let keys = self.saves.keys(Bookmark::KEY_PREFIX).into_iter();
        keys.filter_map(move |key| {
            let id = key.strip_prefix(Bookmark::KEY_PREFIX)?;
            Some((id.to_owned(), self.saves.load(&key)?))
        })
    }

    /// With their ids, the latest first. The oldest are dropped.
    pub fn of_page(self, path: &str) -> Vec<(String, Bookmark)> {
        let mut page: Vec<(String, Bookmark)> = Vec::new();
        for (id, bookmark) in self.all() {
            if address_bar::path(&bookmark.address) == path {
                let place = page.partition_point(|(_, other)| other.at > bookmark.at);
                page.insert(place, (id, bookmark));
            }
        }
        for (id, _) in page.drain(page.len().min(MOST_FOR_A_PAGE)..) {
            self.saves.remove(&key(&id));
        }
        page
    }

    pub fn find<Progress: DeserializeOwned>(self, address: &str) -> Option<Found<Progress>> {
        let (page, entry) = (
            self.of_page(address_bar::path(address)),
            address_bar::bookmark(),
        );
        let own = page.iter().find(|(id, _)| Some(id) == entry.as_ref());
        let (id, bookmark) = own.or_else(|| page.iter().find(|(_, it)| it.address == address))?;
        Some(Found {
            id: id.clone(),
            address: bookmark.address.clone(),
            progress: bookmark.progress()?,
            is_return: own.is_some(),
            is_held: bookmark.holder.is_some() && !self.is_ours(bookmark),
        })
    }

    pub fn save(self, id: &str, address: String, progress: &impl Serialize) {
        let bookmark = Bookmark::new(clock::now(), address, self.holder.get_value(), progress);
        self.saves.save(&key(id), &bookmark);
    }

    /// Puts the page's address in the bar, and makes it the way back from Settings.
    pub fn show(self, address: String, bookmark: Option<String>) {
        // Just after Back, the entry is already another page's.
        if address_bar::path(&address) == address_bar::path(&self.route.get_untracked()) {
            address_bar::replace(&address, bookmark.as_deref());
        }
        (self.saves).save_for_tab(WayBack::KEY, &WayBack { address, bookmark });
    }

    pub fn way_back(self) -> Option<WayBack> {
        self.saves.load(WayBack::KEY).or_else(|| {
            let address = self
                .saves
                .load::<SavedSeries>(SavedSeries::KEY)?
                .way_back()?;
            let bookmark = None;
            Some(WayBack { address, bookmark })
        })
    }

    pub fn forget_way_back(self) {
        self.saves.remove(WayBack::KEY);
    }
}

fn key(id: &str) -> String {
    [Bookmark::KEY_PREFIX, id].concat()
}
