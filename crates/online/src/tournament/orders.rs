//! What a visitor can ask of a tournament.

use serde::{Deserialize, Serialize};

use super::{Membership, Phase, Place, Tournament};
use crate::{name::Name, room::CallOff};

/// Asking twice changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The only one that is not just the organiser's.
    Join(Name),
    /// The organiser stops playing.
    Withdraw,
    Start,
    /// Stops every clock, or starts them again.
    Pause(bool),
    Rename {
        player: usize,
        name: Name,
    },
    /// A game that they are in counts for nobody.
    Remove(usize),
    /// Undoes a removal.
    Restore(usize),
    /// Puts many out at once, but nobody who has points. Some may be honest, so they can join again.
    Clear(Whom),
    UndoClear,
    /// Opens or closes the door.
    Admit(bool),
    NicknamesOnly(bool),
    /// Running games count for nobody.
    End,
    /// The same players wait for a new start, with no points.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whom {
    Away,
    WithoutPoints,
}

/// Why an order changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    NotOrganiser,
    NoName,
    NotANickname,
    NoSuchPlayer,
    Removed,
    DoorClosed,
    Full,
    Finished,
}

impl Tournament {
    /// Returns which player the visitor now is.
    pub fn obey(&mut self, from: Place, order: &Order) -> Result<Option<usize>, Denial> {
        match (order, self.head.phase) {
            (Order::Join(name), _) => return self.join(from, name).map(Some),
            _ if !from.is_organiser => return Err(Denial::NotOrganiser),
            (Order::Again, Phase::Finished) => self.begin_again(),
            (Order::End, Phase::Finished) => {}
            (_, Phase::Finished) => return Err(Denial::Finished),
            (Order::Rename { player, .. } | Order::Remove(player) | Order::Restore(player), _)
                if *player >= self.players.len() =>
            {
                return Err(Denial::NoSuchPlayer);
            }
            (Order::Rename { player, name }, _) => self.rename(*player, name)?,
            (Order::Remove(player), _) if from.player != Some(*player) => {
                self.put_out(*player, Membership::Removed, CallOff::Removed);
            }
            (Order::Remove(_) | Order::Withdraw, _) => {
                (from.player).inspect(|&it| self.put_out(it, Membership::Out, CallOff::Withdrawn));
            }
            (Order::Restore(player), _) => self.restore_player(*player)?,
            (Order::Clear(whom), _) => self.clear(*whom, from.player),
            (Order::UndoClear, _) => self.undo_clearing(),
            (Order::Admit(is_open), _) => (self.head.is_open, self.changes.head) = (*is_open, true),
            (Order::NicknamesOnly(only), _) => {
                (self.head.regulations.nicknames_only, self.changes.head) = (*only, true);
            }
            (Order::Start, Phase::Waiting) => self.enter(Phase::Running),
            (Order::Pause(true), Phase::Running) => self.pause(),
            (Order::Pause(false), Phase::Paused) => self.resume(),
            (Order::End, _) => self.finish(),
            (Order::Start | Order::Pause(_) | Order::Again, _) => {}
        }
        Ok(from.player)
    }
}
