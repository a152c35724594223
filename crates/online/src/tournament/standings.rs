//! A tournament as its visitors see it.

use noughts_board::{Game, Mark, Outcome, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    code::Code,
    durations::{Minutes, MoveTime},
    name::Name,
    room::Ending,
    text,
};

/// What the organiser chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regulations {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    pub clock: Option<MoveTime>,
    pub minutes: Minutes,
    /// For whoever joins from now on. It is the only one that can be changed.
    pub nicknames_only: bool,
}

impl Default for Regulations {
    fn default() -> Regulations {
        Regulations {
            rules: noughts_games::DEFAULT_RULES,
            clock: Some(MoveTime::default()),
            minutes: Minutes::default(),
            nicknames_only: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Running,
    Paused,
    Finished,
}

impl Phase {
    pub fn is_under_way(self) -> bool {
        matches!(self, Phase::Running | Phase::Paused)
    }
}

/// The same for every visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    pub code: Code,
    pub regulations: Regulations,
    pub phase: Phase,
    /// Whether more players may join.
    pub is_open: bool,
    /// Those who are in, the leader first.
    pub rows: Vec<Standing>,
    /// Those whom the organiser could let back in.
    pub removed: Vec<(usize, Name)>,
    /// How many an undoing of the latest clearing would bring back.
    pub cleared: usize,
    /// The running games of those nearest the top.
    pub games: Vec<LeadingGame>,
}

impl Standings {
    /// `None` unless that visitor is among the players.
    pub fn row_of(&self, place: Place) -> Option<&Standing> {
        (self.rows.iter()).find(|row| Some(row.player) == place.player)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub player: usize,
    /// Counts from 1. Players with the same points and wins share one.
    pub rank: usize,
    /// No two look alike.
    pub name: Name,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub doing: Doing,
}

impl Standing {
    pub fn points(&self) -> u32 {
        points(self.wins, self.draws)
    }
}

pub(crate) fn points(wins: u32, draws: u32) -> u32 {
    2 * wins + draws
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    Playing,
    Waiting,
    /// Not to be paired.
    Away,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeadingGame {
    pub x: Name,
    pub o: Name,
    #[serde(with = "text::game")]
    pub game: Game,
    /// The seconds that the tournament will have left when the mover's time runs out.
    pub due: Option<i32>,
}

/// A finished game, as one of its players had it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    #[serde(with = "text::mark")]
    pub side: Mark,
    /// Empty if they have been removed, as their name may be why.
    pub opponent: Name,
    #[serde(with = "text::game")]
    pub game: Game,
    /// How it ended, if its moves did not end it.
    pub stopped: Option<Ending>,
}

impl PastGame {
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().or(self.stopped.map(Ending::outcome))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Membership {
    In,
    /// They may join, and have back any points that they had.
    #[default]
    Out,
    /// The same, by the latest clearing, which can be undone.
    Cleared,
    /// Only the organiser can let them back in.
    Removed,
}

/// One visitor's part in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub is_organiser: bool,
    /// `None` if they have never joined.
    pub player: Option<usize>,
    pub membership: Membership,
    /// `None` unless they are in.
    pub rank: Option<Rank>,
}

impl Place {
    pub fn is_in(self) -> bool {
        self.membership == Membership::In
    }
}

/// What a player in a game hears of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub points: u32,
    pub rank: usize,
    pub of: usize,
}
