use noughts_board::{Cell, Game, Mark, NotationError, Outcome, Rules};
use noughts_online::Record;
use noughts_play::{
    Aids,
    address::{Opponent, PlayAddress, Players, ReviewAddress},
};
use noughts_search::Level;
use serde::{Deserialize, Serialize};

use crate::{Format, StoredAids};

/// A result, for the side that was "you".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub const ALL: [Verdict; 3] = [Verdict::Win, Verdict::Draw, Verdict::Loss];

    fn of(outcome: Outcome, you: Mark) -> Verdict {
        match outcome {
            Outcome::Draw => Verdict::Draw,
            Outcome::Win(side) if side == you => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        }
    }
}

/// A finished game as it is written, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    id: String,
    /// When it ended, in milliseconds since 1970.
    at: u64,
    rules: String,
    vs: String,
    you: String,
    first: String,
    moves: String,
    result: String,
    #[serde(with = "StoredAids")]
    aids: Aids,
}

impl Format for StoredGame {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// This member has a value that it cannot have.
    Member(&'static str),
    Moves(NotationError),
}

/// A finished game whose moves have been replayed to its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    stored: StoredGame,
    pub rules: Rules,
    /// `None` is a friend, here or online.
    pub level: Option<Level>,
    pub you: Mark,
    pub verdict: Verdict,
    first: Mark,
}

/// The last moment that a JavaScript `Date` can show.
pub(crate) const LATEST_TIME: u64 = 8_640_000_000_000_000;
const LONGEST_ID: usize = 64;
const ONLINE: &str = "online";

impl StoredGame {
    /// `None` while the round is running.
    pub fn new(id: String, at: u64, address: &PlayAddress, aids: Aids) -> Option<StoredGame> {
        let PlayAddress { matchup, round } = address;
        let vs = matchup.level().map_or(Opponent::FRIEND, Level::name);
        let stored = StoredGame::of(round.game(), round.outcome()?, matchup.you, vs);
        Some(StoredGame {
            id,
            at,
            aids,
            ..stored
        })
    }

    pub fn online(round: &Record) -> StoredGame {
        StoredGame {
            id: round.id.clone(),
            at: round.at,
            ..StoredGame::of(&round.game, round.ending.outcome(), round.you, ONLINE)
        }
    }

    fn of(game: &Game, outcome: Outcome, you: Mark, vs: &str) -> StoredGame {
        let moves: Vec<String> = game.moves().iter().map(Cell::to_string).collect();
        StoredGame {
            id: String::new(),
            at: 0,
            rules: game.rules().to_string(),
            vs: vs.to_owned(),
            you: you.to_string(),
            first: game.first().to_string(),
            moves: moves.join(","),
            result: Verdict::of(outcome, you).name().to_owned(),
            aids: Aids::default(),
        }
    }

    pub fn check(self) -> Result<GameRecord, RecordError> {
        if !is_plain_id(&self.id) {
            return Err(RecordError::Member("id"));
        }
        if self.at > LATEST_TIME {
            return Err(RecordError::Member("at"));
        }
        let level = match self.vs.as_str() {
            Opponent::FRIEND | ONLINE => None,
            level => Some(level.parse().map_err(|_| RecordError::Member("vs"))?),
        };
        let (you, game) = (mark("you", &self.you)?, self.replay()?);
        let is_possible = |verdict: Verdict| match game.outcome() {
            Some(outcome) => verdict == Verdict::of(outcome, you),
            // Online, a player may resign or agree a draw at any time.
            None => self.vs == ONLINE || (verdict == Verdict::Draw && game.offers_draw()),
        };
        let verdict = Verdict::ALL
            .into_iter()
            .find(|&verdict| verdict.name() == self.result && is_possible(verdict));
        Ok(GameRecord {
            rules: game.rules(),
            level,
            first: game.first(),
            you,
            verdict: verdict.ok_or(RecordError::Member("result"))?,
            stored: self,
        })
    }

    fn replay(&self) -> Result<Game, RecordError> {
        let rules = noughts_games::rules(&self.rules).map_err(|_| RecordError::Member("rules"))?;
        Game::from_moves(rules, mark("first", &self.first)?, &self.moves)
            .map_err(RecordError::Moves)
    }
}

pub(crate) fn is_plain_id(id: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(is_plain)
}

fn mark(member: &'static str, name: &str) -> Result<Mark, RecordError> {
    let mark = Mark::BOTH.into_iter().find(|mark| mark.name() == name);
    mark.ok_or(RecordError::Member(member))
}

impl crate::Record for GameRecord {
    const KEY_PREFIX: &str = "noughts.game.";

    fn read(text: &str) -> Option<GameRecord> {
        StoredGame::read(text).ok()?.check().ok()
    }

    fn key(&self) -> String {
        [Self::KEY_PREFIX, &self.stored.id].concat()
    }

    fn text(&self) -> String {
        self.stored.write()
    }

    /// An undone game that is finished again keeps its last ending.
    fn supersedes(&self, old: &GameRecord) -> bool {
        self.at() > old.at()
    }
}

impl GameRecord {
    pub(crate) fn stored(&self) -> &StoredGame {
        &self.stored
    }

    pub fn id(&self) -> &str {
        &self.stored.id
    }

    pub fn at(&self) -> u64 {
        self.stored.at
    }

    pub(crate) fn set_at(&mut self, at: u64) {
        self.stored.at = at;
    }

    /// The app's ids hold a time: `HEX_TIME-RANDOM`, or `online-CODE-ROUND-TIME-MARK`.
    pub(crate) fn time_in_id(&self) -> Option<u64> {
        let mut parts = self.stored.id.split('-');
        match parts.next()? {
            ONLINE => parts.nth(2)?.parse().ok(),
            time => u64::from_str_radix(time, 16).ok(),
        }
    }

    pub fn aids(&self) -> Aids {
        self.stored.aids
    }

    pub(crate) fn outcome(&self) -> Outcome {
        match self.verdict {
            Verdict::Win => Outcome::Win(self.you),
            Verdict::Draw => Outcome::Draw,
            Verdict::Loss => Outcome::Win(self.you.other()),
        }
    }

    pub(crate) fn you_started(&self) -> bool {
        self.first == self.you
    }

    pub fn is_online(&self) -> bool {
        self.stored.vs == ONLINE
    }

    pub(crate) fn game(&self) -> Game {
        self.stored
            .replay()
            .expect("a record has been replayed before")
    }

    pub fn review(&self) -> ReviewAddress {
        let players = match self.level {
            Some(level) => Players::Computer(level),
            None if self.is_online() => Players::Online([None, None]),
            None => Players::Friends([None, None]),
        };
        ReviewAddress {
            players,
            ..ReviewAddress::new(self.game(), self.you)
        }
    }
}
