use crate::{Format, GameRecord, PuzzleRecord};

/// A result with a storage key of its own, so that tabs never overwrite each other's.
pub trait Record: Sized {
    const KEY_PREFIX: &str;

    fn read(text: &str) -> Option<Self>;
    fn key(&self) -> String;
    fn text(&self) -> String;
    /// Whether it should replace the record that has its key.
    fn supersedes(&self, old: &Self) -> bool;
}

impl Record for GameRecord {
    const KEY_PREFIX: &str = GameRecord::KEY_PREFIX;

    fn read(text: &str) -> Option<GameRecord> {
        GameRecord::read(text)
    }

    fn key(&self) -> String {
        self.key()
    }

    fn text(&self) -> String {
        self.stored().write()
    }

    /// An undone game that is finished again keeps its last ending.
    fn supersedes(&self, old: &GameRecord) -> bool {
        self.at() > old.at()
    }
}

impl Record for PuzzleRecord {
    const KEY_PREFIX: &str = PuzzleRecord::KEY_PREFIX;

    fn read(text: &str) -> Option<PuzzleRecord> {
        Format::read(text).ok()
    }

    fn key(&self) -> String {
        self.id.key()
    }

    fn text(&self) -> String {
        self.write()
    }

    fn supersedes(&self, old: &PuzzleRecord) -> bool {
        self.supersedes(old)
    }
}
