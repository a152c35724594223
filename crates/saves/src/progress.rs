//! What each page keeps in its bookmark, and what is kept of an unsolved daily puzzle.

use noughts_board::{Cell, Game, Mark, Rules};
use noughts_learn::puzzles::{Attempt, Date, Ending, Puzzle, Rush, RushLog, State};
use noughts_play::{Aids, Exhibition, Score, Series};
use serde::{Deserialize, Serialize};

use crate::{Format, StoredAids};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
struct StoredScore {
    you: u32,
    draws: u32,
    them: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending", rename_all = "kebab-case")]
enum StoredEnding {
    TimeUp,
    ThreeMistakes,
    Cleared,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEnding(#[serde(with = "StoredEnding")] Ending);

fn write_cells(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    names.join(",")
}

fn read_cells(text: &str) -> Option<Vec<Cell>> {
    let names = text.split_terminator(',');
    names.map(|name| name.parse().ok()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesProgress {
    /// Before the round in the address.
    #[serde(with = "StoredScore")]
    score: Score,
    #[serde(with = "StoredAids")]
    aids: Aids,
    /// What that round is recorded as, once it has been finished.
    record: Option<String>,
    abandoned: Option<AbandonedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct AbandonedRound {
    moves: String,
    #[serde(with = "StoredAids")]
    aids: Aids,
}

impl SeriesProgress {
    pub fn new(series: &Series, record: Option<String>) -> SeriesProgress {
        SeriesProgress {
            score: series.earlier_score(),
            aids: series.aids(),
            record,
            abandoned: series.abandoned().map(|(game, aids)| AbandonedRound {
                moves: write_cells(game.moves()),
                aids,
            }),
        }
    }

    /// Returns the round's record id.
    pub fn resume(self, series: &mut Series) -> Option<String> {
        series.resume(self.score, self.aids);
        // A round that is begun again has the same starter.
        let (rules, first) = (series.game().rules(), series.game().first());
        if let Some(AbandonedRound { moves, aids }) = self.abandoned
            && let Ok(game) = Game::from_moves(rules, first, &moves)
        {
            series.set_abandoned(game, aids);
        }
        self.record
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchProgress {
    #[serde(with = "StoredScore")]
    score: Score,
    /// Whether the score has this game in it.
    counted: bool,
    first: String,
    moves: String,
    ply: usize,
    paused: bool,
    /// For each move, cells and their chances in per cent.
    chances: Vec<Vec<(String, u8)>>,
}

impl WatchProgress {
    pub fn new(exhibition: &Exhibition, chances: &[Vec<(Cell, u8)>]) -> WatchProgress {
        let name = |&(cell, chance): &(Cell, u8)| (cell.to_string(), chance);
        WatchProgress {
            score: exhibition.score(),
            counted: exhibition.is_counted(),
            first: exhibition.found().first().to_string(),
            moves: write_cells(exhibition.found().moves()),
            ply: exhibition.ply(),
            paused: exhibition.is_paused(),
            chances: (chances.iter())
                .map(|cells| cells.iter().map(name).collect())
                .collect(),
        }
    }

    pub fn exhibition(&self, rules: Rules) -> Option<Exhibition> {
        let first = Mark::BOTH.into_iter().find(|it| it.name() == self.first)?;
        let game = Game::from_moves(rules, first, &self.moves).ok()?;
        let mut exhibition = Exhibition::resume(game, self.ply, self.score, self.counted);
        if self.paused {
            exhibition.pause();
        }
        Some(exhibition)
    }

    pub fn chances(&self) -> Vec<Vec<(Cell, u8)>> {
        let read = |(cell, chance): &(String, u8)| Some((cell.parse().ok()?, *chance));
        (self.chances.iter())
            .map(|cells| cells.iter().filter_map(read).collect())
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RushProgress {
    seed: u64,
    /// While a timed run goes on, the moment at which it ends. Afterwards, the time that was left.
    clock: Option<u64>,
    moves: Vec<String>,
    ending: Option<SavedEnding>,
}

impl RushProgress {
    pub fn new(rush: &Rush) -> RushProgress {
        let log = rush.log();
        RushProgress {
            seed: log.seed,
            clock: log.clock,
            moves: log.moves.iter().map(|cells| write_cells(cells)).collect(),
            ending: log.ending.map(SavedEnding),
        }
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    pub fn log(&self) -> Option<RushLog> {
        let moves = self.moves.iter().map(|cells| read_cells(cells));
        Some(RushLog {
            seed: self.seed,
            clock: self.clock,
            moves: moves.collect::<Option<_>>()?,
            ending: self.ending.map(|SavedEnding(ending)| ending),
        })
    }
}

/// Each date has a key of its own, so that no other puzzle makes its mistakes forgotten.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyProgress {
    moves: String,
    pub mistakes: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub help: Option<Help>,
}

/// The most help that a daily puzzle has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Hint,
    /// After this, solving it counts for nothing.
    Answer,
}

impl DailyProgress {
    pub const KEY_PREFIX: &str = "noughts.daily.";

    pub fn key(date: Date) -> String {
        format!("{}{date}", Self::KEY_PREFIX)
    }

    pub fn after_mistakes(mistakes: u32) -> DailyProgress {
        DailyProgress {
            mistakes,
            ..DailyProgress::default()
        }
    }

    /// A wrong move has been counted, and is left out.
    pub fn new(attempt: &Attempt) -> DailyProgress {
        let is_wrong = matches!(attempt.state(), State::Wrong(_));
        let moves = attempt.moves();
        DailyProgress {
            moves: write_cells(&moves[..moves.len() - usize::from(is_wrong)]),
            mistakes: attempt.mistakes(),
            help: None,
        }
    }

    /// Moves that do not fit the puzzle are dropped, but the mistakes stand.
    pub fn attempt(&self, puzzle: Puzzle) -> Attempt {
        let resume = |moves: Vec<Cell>| Attempt::resume(puzzle.clone(), self.mistakes, &moves);
        let resumed = read_cells(&self.moves).and_then(resume);
        resumed.unwrap_or_else(|| Attempt::after_mistakes(puzzle, self.mistakes))
    }
}

impl Format for DailyProgress {
    const VERSION: u32 = 1;
}
