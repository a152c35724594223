use noughts_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{Action, Code, Name, Secret, Snapshot, Target, message};

/// All that a client needs to carry on after a reload. Keep one for each game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub(super) secret: Secret,
    pub(super) target: Target,
    /// Not yet answered, oldest first.
    pub(super) pending: Vec<Action>,
    /// The id of the last round that was recorded.
    pub(super) recorded: String,
    /// Empty until the secret holds a seat.
    rules: String,
    opponent: Name,
}

/// A line in the list of the player's open games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub code: Code,
    pub rules: Rules,
    pub opponent: Name,
}

impl Pass {
    pub fn new(secret: Secret, target: Target) -> Pass {
        Pass {
            secret,
            target,
            pending: Vec::new(),
            recorded: String::new(),
            rules: String::new(),
            opponent: Name::default(),
        }
    }

    /// `None` until the server has named a new game.
    pub fn code(&self) -> Option<Code> {
        match self.target {
            Target::New(_) => None,
            Target::Game(code) => Some(code),
        }
    }

    /// `None` unless the pass holds a seat.
    pub fn listing(&self) -> Option<Listing> {
        Some(Listing {
            code: self.code()?,
            rules: self.rules.parse().ok()?,
            opponent: self.opponent.clone(),
        })
    }

    pub(super) fn note(&mut self, snapshot: &Snapshot) {
        self.target = Target::Game(snapshot.code);
        if let Some(you) = snapshot.you() {
            self.rules = snapshot.room.game().rules().to_string();
            self.opponent = snapshot.room.seat(you.other()).name.clone();
        }
    }

    pub fn read(text: &str) -> Option<Pass> {
        serde_json::from_str(text).ok()
    }

    pub fn write(&self) -> String {
        message::write(self)
    }
}
