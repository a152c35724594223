//! The finished games on this device.

use leptos::prelude::*;
use noughts_saves::{Format, GameRecord};

use crate::browser::{slices, storage::Shelf, tasks::Tasks};

const SETTLE_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy, Default)]
pub struct History {
    /// Games that storage refused. They last as long as the page.
    unsaved: StoredValue<Vec<GameRecord>>,
    /// Counts changes, this tab's and the others'.
    revision: RwSignal<usize>,
    settling: Tasks,
}

#[derive(Clone, Default, PartialEq)]
pub struct Records {
    /// Oldest first.
    pub games: Vec<GameRecord>,
    /// Damaged or from a later release. They are left where they are.
    pub unreadable: usize,
    pub unsaved: usize,
}

pub struct StorageFull;

impl History {
    /// Another tab's import comes as one event for each game, so they are let settle.
    pub fn changed_elsewhere(self) {
        self.settling.cancel_all();
        self.settling.spawn(async move {
            slices::sleep(SETTLE_MILLISECONDS).await;
            self.changed();
        });
    }

    fn changed(self) {
        self.revision.update(|revision| *revision += 1);
    }

    /// Replaces any earlier record of the same round.
    pub fn record(self, record: GameRecord) {
        let key = record.key();
        let mut unsaved = self.unsaved.write_value();
        unsaved.retain(|other| other.key() != key);
        unsaved.push(record);
        // Those refused earlier get another try.
        unsaved.retain(|record| !store(record));
    }

    pub fn has_unsaved(self) -> bool {
        !self.unsaved.read_value().is_empty()
    }

    pub fn read(self) -> Records {
        self.revision.track();
        let unsaved = self.unsaved.get_value();
        let mut keys = Shelf::Device.keys(GameRecord::KEY_PREFIX);
        for record in &unsaved {
            let key = record.key();
            keys.retain(|other| *other != key);
        }
        let mut games: Vec<_> = keys.iter().filter_map(|key| stored(key)).collect();
        let (unreadable, refused) = (keys.len() - games.len(), unsaved.len());
        games.extend(unsaved);
        games.sort_unstable_by_key(GameRecord::at);
        Records {
            games,
            unreadable,
            unsaved: refused,
        }
    }

    /// Adds the games that are not here, or are here with an earlier ending, and says
    /// how many. It adds all of them or none.
    pub fn import(self, records: &[GameRecord]) -> Result<usize, StorageFull> {
        let mut replaced: Vec<(String, Option<String>)> = Vec::new();
        for record in records {
            let key = record.key();
            if stored(&key).is_some_and(|known| known.at() >= record.at()) {
                continue;
            }
            let before = Shelf::Device.get(&key);
            if !store(record) {
                for (key, before) in replaced.iter().rev() {
                    match before {
                        Some(text) => _ = Shelf::Device.set(key, text),
                        None => Shelf::Device.remove(key),
                    }
                }
                return Err(StorageFull);
            }
            replaced.push((key, before));
        }
        self.changed();
        Ok(replaced.len())
    }

    pub fn erase(self) {
        for key in Shelf::Device.keys(GameRecord::KEY_PREFIX) {
            Shelf::Device.remove(&key);
        }
        self.unsaved.write_value().clear();
        self.changed();
    }
}

fn stored(key: &str) -> Option<GameRecord> {
    GameRecord::read(&Shelf::Device.get(key)?)
}

fn store(record: &GameRecord) -> bool {
    let is_readable = |old: &str| GameRecord::read(old).is_some();
    Shelf::Device.replace(&record.key(), &record.stored().write(), is_readable)
}
