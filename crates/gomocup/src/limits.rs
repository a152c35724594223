use std::time::Duration;

use crate::words::keyword;

/// A move takes at most one part in so many of the time that is left for the game.
const MOVES_TO_COME: u32 = 15;

/// What the manager has said with `INFO`. `None` is no limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    turn: Option<Duration>,
    game: Option<Duration>,
    /// Of the game's time. It is kept here too, as some managers never tell it.
    left: Option<Duration>,
    pub memory_bytes: Option<u64>,
    /// Whether `rule` asks for more than that five or more win.
    pub(crate) has_other_rule: bool,
}

impl Limits {
    /// The most that the next move should take.
    pub fn time(&self) -> Option<Duration> {
        let share = self.left.map(|left| left / MOVES_TO_COME);
        self.turn.into_iter().chain(share).min()
    }

    /// Takes a key and its value. The protocol has a brain ignore what it does not know.
    pub(crate) fn learn(&mut self, info: &str) {
        let (key, value) = keyword(info);
        let Ok(number) = value.parse::<i128>() else {
            self.has_other_rule |= key == "RULE";
            return;
        };
        // The time left is below zero once it is overspent.
        let amount = number.clamp(0, u64::MAX.into()) as u64;
        let time = Duration::from_millis(amount);
        match key.as_str() {
            "TIMEOUT_TURN" => self.turn = Some(time),
            "TIMEOUT_MATCH" => {
                self.game = (amount > 0).then_some(time);
                self.left = self.game;
            }
            "TIME_LEFT" => self.left = Some(time),
            "MAX_MEMORY" => self.memory_bytes = (amount > 0).then_some(amount),
            "RULE" => self.has_other_rule = number != 0,
            _ => {}
        }
    }

    pub(crate) fn start_game(&mut self) {
        self.left = self.game;
    }

    pub(crate) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }
}
