use noughts_address::{Matchup, Opponent, PlayAddress};
use noughts_engine::Level;
use noughts_game::{Aids, Round, Starts};
use noughts_rules::{Cell, Game, Mark, NotationError, Outcome, Rules};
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
    /// `None` is a friend.
    pub level: Option<Level>,
    pub you: Mark,
    pub verdict: Verdict,
}

/// The last moment that a JavaScript `Date` can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;
const LONGEST_ID: usize = 64;

impl StoredGame {
    /// `None` while the round is running.
    pub fn new(id: String, at: u64, address: &PlayAddress, aids: Aids) -> Option<StoredGame> {
        let PlayAddress { matchup, round } = address;
        let moves: Vec<String> = round.game().moves().iter().map(Cell::to_string).collect();
        Some(StoredGame {
            id,
            at,
            rules: matchup.rules.to_string(),
            vs: matchup
                .level()
                .map_or(Opponent::FRIEND, Level::name)
                .to_owned(),
            you: matchup.you.to_string(),
            first: round.game().first().to_string(),
            moves: moves.join(","),
            result: Verdict::of(round.outcome()?, matchup.you).name().to_owned(),
            aids,
        })
    }

    pub fn check(self) -> Result<GameRecord, RecordError> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
        if !(1..=LONGEST_ID).contains(&self.id.len()) || !self.id.bytes().all(is_plain) {
            return Err(RecordError::Member("id"));
        }
        if self.at > LATEST_TIME {
            return Err(RecordError::Member("at"));
        }
        let PlayAddress { matchup, round } = self.replay()?;
        let verdict = round
            .outcome()
            .map(|outcome| Verdict::of(outcome, matchup.you));
        let verdict = verdict.filter(|verdict| verdict.name() == self.result);
        Ok(GameRecord {
            rules: matchup.rules,
            level: matchup.level(),
            you: matchup.you,
            verdict: verdict.ok_or(RecordError::Member("result"))?,
            stored: self,
        })
    }

    fn replay(&self) -> Result<PlayAddress, RecordError> {
        use RecordError::Member;
        let mark = |name: &str| Mark::BOTH.into_iter().find(|mark| mark.name() == name);
        let rules = self.rules.parse().map_err(|_| Member("rules"))?;
        let opponent = match self.vs.as_str() {
            Opponent::FRIEND => Opponent::Friend {
                your_name: None,
                their_name: None,
            },
            level => Opponent::Computer(level.parse().map_err(|_| Member("vs"))?),
        };
        let you = mark(&self.you).ok_or(Member("you"))?;
        let first = mark(&self.first).ok_or(Member("first"))?;
        let starts = if first == you {
            Starts::You
        } else {
            Starts::Them
        };
        let game = Game::from_moves(rules, first, &self.moves).map_err(RecordError::Moves)?;
        let mut round = Round::new(game);
        // A game that stops short of a result can only have been called a draw.
        round.call_draw();
        let matchup = Matchup {
            rules,
            opponent,
            you,
            starts,
        };
        Ok(PlayAddress { matchup, round })
    }
}

impl GameRecord {
    /// Each game has a key of its own, so tabs that finish games at once never collide.
    pub const KEY_PREFIX: &str = "noughts.game.";

    pub fn key(&self) -> String {
        [Self::KEY_PREFIX, &self.stored.id].concat()
    }

    pub fn read(text: &str) -> Option<GameRecord> {
        StoredGame::read(text).ok()?.check().ok()
    }

    pub fn stored(&self) -> &StoredGame {
        &self.stored
    }

    pub fn at(&self) -> u64 {
        self.stored.at
    }

    pub fn aids(&self) -> Aids {
        self.stored.aids
    }

    /// Where its last position can be seen.
    pub fn address(&self) -> PlayAddress {
        self.stored
            .replay()
            .expect("a record has been replayed before")
    }
}
