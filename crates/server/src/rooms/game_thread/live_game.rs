use noughts_board::Mark;
use noughts_online::{Role, Snapshot, Timer};

use super::handle::Visitor;
use crate::rooms::store::SavedGame;

/// A game with visitors, as last committed. It leaves memory with the last of them.
pub struct LiveGame {
    pub saved: SavedGame,
    pub visitors: Vec<Visitor>,
    pub timer: Option<Timer>,
}

impl LiveGame {
    /// Oldest first.
    pub fn watchers(&self) -> impl Iterator<Item = Visitor> + Clone {
        self.sitting(None)
    }

    fn is_connected(&self, side: Mark) -> bool {
        self.sitting(Some(side)).next().is_some()
    }

    pub fn snapshot(&self, visitor: Visitor, uptime: u64) -> Snapshot {
        Snapshot {
            code: visitor.code,
            role: Role::of(self.saved.seat_of(visitor.secret)),
            room: self.saved.room.clone(),
            time_left: self.timer.and_then(|timer| timer.left(uptime)),
            awaited: self.timer.map(Timer::awaited).unwrap_or_default(),
            x_connected: self.is_connected(Mark::X),
            o_connected: self.is_connected(Mark::O),
            watchers: self.watchers().count() as u32,
            billing: None,
        }
    }

    fn sitting(&self, seat: Option<Mark>) -> impl Iterator<Item = Visitor> + Clone {
        let visitors = self.visitors.iter().copied();
        visitors.filter(move |visitor| self.saved.seat_of(visitor.secret) == seat)
    }
}
