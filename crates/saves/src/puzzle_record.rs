use noughts_games::Variant;
use noughts_learn::puzzles::{Attempt, Date, Pace, PuzzleFile, Rush};
use serde::{Deserialize, Serialize};

use crate::{Format, Record};

/// What a result is for. There is one record, and one storage key, for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PuzzleId {
    /// The puzzle's own date, whenever it was solved.
    Daily(Date),
    Rush(Variant, Pace),
}

/// A solved daily puzzle, or the best rush of one game at one pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    pub id: PuzzleId,
    /// When it ended, in milliseconds since 1970.
    pub at: u64,
    /// The puzzles solved, so 1 for a daily.
    pub score: u32,
    pub mistakes: u32,
}

impl Format for PuzzleRecord {
    const VERSION: u32 = 1;
}

impl PuzzleRecord {
    /// For a solved attempt at the puzzle of `date`.
    pub fn daily(date: Date, attempt: &Attempt, at: u64) -> PuzzleRecord {
        PuzzleRecord {
            id: PuzzleId::Daily(date),
            at,
            score: 1,
            mistakes: attempt.mistakes(),
        }
    }

    pub fn rush(rush: &Rush, at: u64) -> PuzzleRecord {
        PuzzleRecord {
            id: PuzzleId::Rush(rush.game(), rush.pace()),
            at,
            score: rush.score(),
            mistakes: rush.missed().len() as u32,
        }
    }
}

impl Record for PuzzleRecord {
    const KEY_PREFIX: &str = "noughts.puzzle.";

    fn read(text: &str) -> Option<PuzzleRecord> {
        Format::read(text).ok()
    }

    fn key(&self) -> String {
        self.id.key()
    }

    fn text(&self) -> String {
        self.write()
    }

    /// A daily keeps its first solving and a rush its best score, in whatever order they arrive.
    fn supersedes(&self, old: &PuzzleRecord) -> bool {
        (old.score, self.at, self.mistakes) < (self.score, old.at, old.mistakes)
    }
}

impl PuzzleId {
    pub fn key(self) -> String {
        [PuzzleRecord::KEY_PREFIX, &String::from(self)].concat()
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> String {
        match id {
            PuzzleId::Daily(date) => date.to_string(),
            PuzzleId::Rush(game, pace) => {
                let rush = match pace {
                    Pace::Timed => "rush-timed",
                    Pace::Untimed => "rush-untimed",
                };
                match game == Variant::default() {
                    true => rush.to_owned(),
                    false => [rush, game.name()].join("-"),
                }
            }
        }
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<PuzzleId, Self::Error> {
        let rushes = |game| Pace::BOTH.map(|pace| PuzzleId::Rush(game, pace));
        let id = match text.parse() {
            Ok(date) => (date >= Date::FIRST_DAILY).then_some(PuzzleId::Daily(date)),
            Err(_) => (PuzzleFile::games().flat_map(rushes)).find(|&id| String::from(id) == text),
        };
        id.ok_or("no puzzle has this id")
    }
}
