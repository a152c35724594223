use noughts_board::Cell;
use serde::{Deserialize, Serialize};

use crate::{name::Name, text};

/// What a visitor can do in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Take the free seat.
    Join(Name),
    Move(#[serde(with = "text")] Cell),
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// End an extended round that drags on. It needs no consent.
    CallDraw,
    /// The next round begins once both have asked.
    Rematch,
    /// Close the room for good. A running round counts for nobody, unless it is timed and the
    /// leaver has answered a move in it.
    Leave,
}

/// A deed and the moment it was meant for, which makes sending it again harmless.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// Counts from 0.
    pub round: u32,
    /// How many moves had been made in the round.
    pub ply: u32,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Changed,
    AlreadyDone,
}

/// Why an action changed nothing. The connection stays open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objection {
    /// Only a player may do that.
    NotSeated,
    /// Someone else joined first.
    SeatTaken,
    /// Nobody has joined yet.
    NoOpponent,
    NotYourTurn,
    /// The cell is taken, or not on a board in play.
    IllegalMove,
    /// It was meant for another round or position.
    Stale,
    RoundOver,
    RoundRunning,
    /// No draw is on offer, or none may be offered yet.
    NoOffer,
    /// A player has left.
    Closed,
    /// The tournament's organiser has paused it.
    Paused,
}
