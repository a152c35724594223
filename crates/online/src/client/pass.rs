use noughts_board::Rules;

use super::summary::Summary;
use crate::{
    code::Code,
    messages::Target,
    name::Name,
    room::{Action, Snapshot},
    secret::Secret,
    tournament::Standings,
};

/// All that a client needs to carry on after a reload. Keep one for each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub secret: Secret,
    pub target: Target,
    /// Not yet answered, oldest first.
    pub pending: Vec<Action>,
    /// The id of the last round that was recorded.
    pub recorded: String,
    /// `None` until the secret holds a seat.
    pub rules: Option<Rules>,
    pub opponent: Name,
    /// `None` until the server has been heard.
    pub summary: Option<Summary>,
}

impl Pass {
    pub fn new(secret: Secret, target: Target) -> Pass {
        Pass {
            secret,
            target,
            pending: Vec::new(),
            recorded: String::new(),
            rules: None,
            opponent: Name::default(),
            summary: None,
        }
    }

    /// `None` until the server has named what is new.
    pub fn code(&self) -> Option<Code> {
        match self.target {
            Target::NewGame(_) | Target::NewTournament(_) | Target::Anyone(_) => None,
            Target::Existing(code) => Some(code),
        }
    }

    pub(super) fn note(&mut self, snapshot: &Snapshot) {
        self.target = Target::Existing(snapshot.code);
        if let Some(you) = snapshot.you() {
            self.rules = Some(snapshot.room.game.rules());
            self.opponent = snapshot.room.seat(you.other()).name.clone();
        }
    }

    pub(super) fn note_tournament(&mut self, standings: &Standings) {
        self.target = Target::Existing(standings.code);
        self.rules = Some(standings.regulations.rules);
    }
}
