//! The finished games and puzzles on this device.

mod record;

use leptos::prelude::*;
use noughts_saves::{GameRecord, Imported, PuzzleId, PuzzleRecord, PuzzleStatistics};

use self::record::{Entry, Record};
use crate::browser::{clock, slices, storage::Shelf, tasks::Tasks};

const SETTLE_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy, Default)]
pub struct History {
    /// Records that storage refused. They last as long as the page.
    unsaved: StoredValue<Vec<Entry>>,
    /// Counts changes, this tab's and the others'.
    revision: RwSignal<usize>,
    settling: Tasks,
}

#[derive(Clone, Default, PartialEq)]
pub struct Records {
    /// Oldest first.
    pub games: Vec<GameRecord>,
    pub puzzles: Vec<PuzzleRecord>,
    /// Damaged or from a later release. They are left where they are.
    pub unreadable: usize,
    pub unsaved: usize,
}

pub struct StorageFull;

impl History {
    pub const KEY_PREFIXES: [&str; 2] = [GameRecord::KEY_PREFIX, PuzzleRecord::KEY_PREFIX];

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

    /// Replaces any earlier record with the same key.
    pub fn record(self, record: impl Record) {
        let entry = record.entry();
        let mut unsaved = self.unsaved.write_value();
        unsaved.retain(|other| other.key != entry.key);
        unsaved.push(entry);
        // Those refused earlier get another try.
        unsaved.retain(|entry| !store(entry));
        self.changed();
    }

    /// Records it, unless a better one is here.
    pub fn offer(self, record: impl Record) {
        if self.is_news(&record) {
            self.record(record);
        }
    }

    fn is_news<T: Record>(self, record: &T) -> bool {
        let known = self.find::<T>(&record.key());
        known.is_none_or(|known| record.supersedes(&known))
    }

    fn find<T: Record>(self, key: &str) -> Option<T> {
        match self
            .unsaved
            .read_value()
            .iter()
            .find(|entry| entry.key == key)
        {
            Some(entry) => T::read(&entry.text),
            None => T::read(&Shelf::Device.get(key)?),
        }
    }

    pub fn has_unsaved(self) -> bool {
        !self.unsaved.read_value().is_empty()
    }

    /// The records of one kind, and how many more cannot be read.
    fn all<T: Record>(self) -> (Vec<T>, usize) {
        self.revision.track();
        let mut keys = Shelf::Device.keys(T::KEY_PREFIX);
        for Entry { key, .. } in self.unsaved.get_value() {
            if key.starts_with(T::KEY_PREFIX) && !keys.contains(&key) {
                keys.push(key);
            }
        }
        let records: Vec<_> = keys.iter().filter_map(|key| self.find(key)).collect();
        let unreadable = keys.len() - records.len();
        (records, unreadable)
    }

    pub fn read(self) -> Records {
        let (mut games, unreadable_games) = self.all::<GameRecord>();
        let (puzzles, unreadable_puzzles) = self.all();
        games.sort_unstable_by_key(GameRecord::at);
        Records {
            games,
            puzzles,
            unreadable: unreadable_games + unreadable_puzzles,
            unsaved: self.unsaved.read_value().len(),
        }
    }

    pub fn puzzle(self, id: PuzzleId) -> Option<PuzzleRecord> {
        self.revision.track();
        self.find(&id.key())
    }

    pub fn puzzles(self) -> PuzzleStatistics {
        PuzzleStatistics::of(&self.all().0, clock::today())
    }

    /// Adds the records that are new here, or better, and says how many. It adds
    /// all of them or none.
    pub fn import(self, Imported { games, puzzles }: &Imported) -> Result<usize, StorageFull> {
        let games = games.iter().filter(|&game| self.is_news(game));
        let puzzles = puzzles.iter().filter(|&puzzle| self.is_news(puzzle));
        let mut replaced: Vec<(String, Option<String>)> = Vec::new();
        for entry in games.map(Record::entry).chain(puzzles.map(Record::entry)) {
            let before = Shelf::Device.get(&entry.key);
            if !store(&entry) {
                for (key, before) in replaced.iter().rev() {
                    match before {
                        Some(text) => _ = Shelf::Device.set(key, text),
                        None => Shelf::Device.remove(key),
                    }
                }
                return Err(StorageFull);
            }
            replaced.push((entry.key, before));
        }
        let is_replaced = |entry: &Entry| replaced.iter().any(|(key, _)| *key == entry.key);
        self.unsaved
            .write_value()
            .retain(|entry| !is_replaced(entry));
        self.changed();
        Ok(replaced.len())
    }

    pub fn erase(self) {
        for key in Self::KEY_PREFIXES
            .iter()
            .flat_map(|prefix| Shelf::Device.keys(prefix))
        {
            Shelf::Device.remove(&key);
        }
        self.unsaved.write_value().clear();
        self.changed();
    }
}

fn store(entry: &Entry) -> bool {
    Shelf::Device.replace(&entry.key, &entry.text, entry.is_readable)
}
