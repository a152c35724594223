use noughts_protocol::{Role, Snapshot};
use noughts_rules::Mark;

use super::handle::Visitor;
use crate::store::SavedGame;

/// A game with visitors, as last committed. It leaves memory with the last of them.
pub struct LiveGame {
    pub saved: SavedGame,
    pub visitors: Vec<Visitor>,
}

impl LiveGame {
    pub fn watchers(&self) -> u32 {
        self.count(None)
    }

    pub fn snapshot(&self, visitor: Visitor) -> Snapshot {
        Snapshot {
            code: visitor.code,
            role: Role::of(self.saved.seat_of(visitor.secret)),
            room: self.saved.room.clone(),
            x_connected: self.count(Some(Mark::X)) > 0,
            o_connected: self.count(Some(Mark::O)) > 0,
            watchers: self.watchers(),
        }
    }

    fn count(&self, seat: Option<Mark>) -> u32 {
        let sits_there = |visitor: &&Visitor| self.saved.seat_of(visitor.secret) == seat;
        self.visitors.iter().filter(sits_there).count() as u32
    }
}
