//! The finished games, puzzles and lessons on this device.

use leptos::prelude::*;

use noughts_learn::{lessons::Lesson, puzzles::Date};
use noughts_saves::{
    Bookmark, DailyProgress, Erasable, GameRecord, Keyed, LessonRecord, PuzzleId, PuzzleRecord,
    PuzzleStatistics, Record, Records,
};
use noughts_search::Progress;

use super::{
    follow::follow,
    saves::{Saves, on_change_elsewhere},
};
use crate::browser::{events, slices, storage::Storage, tasks::Tasks};

const PREFIXES: [&str; 3] = [
    GameRecord::KEY_PREFIX,
    PuzzleRecord::KEY_PREFIX,
    LessonRecord::KEY_PREFIX,
];
/// With fewer results, a player has little to lose.
const WORTH_A_WARNING: usize = 5;
const SETTLE_MILLISECONDS: u32 = 200;

#[derive(Clone, Copy)]
pub struct Results {
    saves: Saves,
    changes: Trigger,
}

#[derive(Clone, Default, PartialEq)]
pub struct Stored {
    /// The games come oldest first.
    pub records: Records,
    /// Damaged or from a later release. They are left where they are.
    pub unreadable: usize,
    pub unsaved: usize,
}

pub struct StorageFull;

impl Results {
    pub fn new(saves: Saves) -> Results {
        let (changes, settling) = (Trigger::new(), Tasks::new());
        for prefix in PREFIXES {
            // Another tab's import comes as one event for each game, so they are let settle.
            on_change_elsewhere(prefix, move || {
                settling.cancel_all();
                settling.spawn(async move {
                    slices::sleep(SETTLE_MILLISECONDS).await;
                    changes.notify();
                });
            });
        }
        Results { saves, changes }
    }

    /// Replaces any earlier record with the same key.
    pub fn record<T: Record>(self, record: T) {
        if self
            .saves
            .set(&record.key(), record.text(), is_readable::<T>)
        {
            // Those refused earlier get another try.
            for key in self.saves.unsaved_keys(T::KEY_PREFIX) {
                let text = self.saves.get(&key);
                text.map(|text| self.saves.set(&key, text, is_readable::<T>));
            }
            events::send("result-saved");
        }
        self.changes.notify();
    }

    /// Records it, unless a better one is here.
    /// Says whether it was kept.
    pub fn offer(self, record: impl Record) -> bool {
        let is_news = self.is_news(&record);
        if is_news {
            self.record(record);
        }
        is_news
    }

    /// For a game whose ending has been undone. One that ended a streak stays until the game
    /// has another ending, or Undo and Restart would mend the streak.
    pub fn withdraw(self, id: &str) {
        let key = [GameRecord::KEY_PREFIX, id].concat();
        if self
            .find(&key)
            .is_some_and(|it: GameRecord| !it.ends_streak())
        {
            self.saves.remove(&key);
            self.changes.notify();
        }
    }

    fn is_news<T: Record>(self, record: &T) -> bool {
        let known = self.find::<T>(&record.key());
        known.is_none_or(|known| record.supersedes(&known))
    }

    fn find<T: Record>(self, key: &str) -> Option<T> {
        T::read(&self.saves.get(key)?)
    }

    /// Whether to tell the player now that the browser may erase the results. It says so only once.
    pub fn take_erasure_warning(self) -> bool {
        let count = |prefix| self.saves.keys(prefix).len();
        let is_due = self.saves.load(Erasable::KEY) == Some(Erasable { told: false })
            && PREFIXES.into_iter().map(count).sum::<usize>() >= WORTH_A_WARNING;
        if is_due {
            self.saves.save(Erasable::KEY, &Erasable { told: true });
        }
        is_due
    }

    pub fn unsaved(self) -> usize {
        self.changes.track();
        let count = |prefix| self.saves.unsaved_keys(prefix).len();
        PREFIXES.into_iter().map(count).sum()
    }

    fn all<T: Record>(self) -> Vec<T> {
        self.changes.track();
        read(&self.saves.entries(T::KEY_PREFIX), &mut 0)
    }

    pub fn follow(self) -> Signal<Stored> {
        follow(Stored::default(), move || {
            // Listing the keys is slow, so it is done once for all three kinds.
            let (entries, mut unreadable) = (self.saves.entries("noughts."), 0);
            let mut games = read(&entries, &mut unreadable);
            let puzzles = read(&entries, &mut unreadable);
            let lessons = read(&entries, &mut unreadable);
            games.sort_unstable_by_key(GameRecord::at);
            Stored {
                records: Records {
                    games,
                    puzzles,
                    lessons,
                },
                unreadable,
                unsaved: self.unsaved(),
            }
        })
    }

    /// In slices, as there may be thousands of games and one is being played.
    pub async fn each_game(self, take: &mut dyn FnMut(GameRecord)) {
        let mut keys = self.saves.keys(GameRecord::KEY_PREFIX);
        slices::run(|_| match keys.pop() {
            Some(key) => {
                self.find(&key).map(&mut *take);
                Progress::Working
            }
            None => Progress::Done(()),
        })
        .await;
    }

    pub fn follow_lessons(self) -> Signal<Vec<Lesson>> {
        follow(Vec::new(), move || {
            self.all().iter().filter_map(LessonRecord::lesson).collect()
        })
    }

    pub fn follow_puzzles(self, today: Signal<Option<Date>>) -> Signal<PuzzleStatistics> {
        let on = move |today| PuzzleStatistics::of(&self.all(), today);
        follow(Default::default(), move || {
            today.get().map(on).unwrap_or_default()
        })
    }

    /// The first solving of a date's puzzle.
    pub fn follow_daily(self, date: Signal<Option<Date>>) -> Signal<Option<PuzzleRecord>> {
        follow(None, move || {
            self.changes.track();
            self.find(&PuzzleId::Daily(date.get()?).key())
        })
    }

    /// Adds the records that are new here, or better, and says how many. It adds
    /// all of them or none.
    pub fn import(self, file: &Records) -> Result<usize, StorageFull> {
        let mut replaced = Vec::new();
        let fits = self.add(&file.games, &mut replaced)
            && self.add(&file.puzzles, &mut replaced)
            && self.add(&file.lessons, &mut replaced);
        for (key, before) in replaced.iter().rev() {
            match before {
                _ if fits => self.saves.remove_from_tab(key),
                Some(text) => _ = Storage::Device.set(key, text),
                None => Storage::Device.remove(key),
            }
        }
        self.changes.notify();
        fits.then_some(replaced.len()).ok_or(StorageFull)
    }

    fn add<T: Record>(self, records: &[T], replaced: &mut Vec<(String, Option<String>)>) -> bool {
        let mut news = records.iter().filter(|&record| self.is_news(record));
        news.all(|record| {
            let key = record.key();
            replaced.push((key.clone(), Storage::Device.get(&key)));
            Storage::Device.replace(&key, &record.text(), is_readable::<T>)
        })
    }

    /// The unfinished ones go too.
    pub fn erase(self) {
        let unfinished = [Bookmark::KEY_PREFIX, DailyProgress::KEY_PREFIX];
        for prefix in PREFIXES.into_iter().chain(unfinished) {
            (self.saves.keys(prefix).iter()).for_each(|key| self.saves.remove(key));
        }
        self.changes.notify();
    }
}

/// The records of one kind among these keys and texts. It counts those that cannot be read.
fn read<T: Record>(entries: &[(String, String)], unreadable: &mut usize) -> Vec<T> {
    let texts = (entries.iter()).filter(|(key, _)| key.starts_with(T::KEY_PREFIX));
    let records = texts.filter_map(|(_, text)| {
        let record = T::read(text);
        *unreadable += usize::from(record.is_none());
        record
    });
    records.collect()
}

fn is_readable<T: Record>(text: &str) -> bool {
    T::read(text).is_some()
}
