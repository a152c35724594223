use noughts_board::{Mark, Rules};
use noughts_words::{Locale, nicknames};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::{durations::MoveTime, name::Name, secret::Secret, text};

/// What the creator of a game chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    /// The creator's mark.
    #[serde(with = "text::mark")]
    pub side: Mark,
    /// The mark that starts the first round.
    #[serde(with = "text::mark")]
    pub first: Mark,
    pub name: Name,
    pub clock: Option<MoveTime>,
}

impl Default for Proposal {
    fn default() -> Proposal {
        Proposal {
            rules: noughts_games::DEFAULT_RULES,
            side: Mark::X,
            first: Mark::X,
            name: Name::default(),
            clock: None,
        }
    }
}

/// What someone who will play anyone asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seek {
    #[serde(with = "text::rules")]
    pub rules: Rules,
    pub name: Name,
    /// Two tabs of one browser share their seats, so equal numbers are not paired.
    pub browser: u16,
    /// The secret of their last game, if its other player never came. It shows that they do come.
    pub stood_up: Option<Secret>,
    /// For a while, they want only someone who has shown that.
    pub is_wary: bool,
}

impl Seek {
    pub fn new(rules: Rules, name: Name, browser: u16) -> Seek {
        Seek {
            rules,
            name,
            browser,
            stood_up: None,
            is_wary: false,
        }
    }

    /// Larger boards take longer to read.
    pub fn clock(rules: Rules) -> MoveTime {
        MoveTime::ALL[if rules.cells().len() <= 16 { 1 } else { 2 }]
    }

    /// Whoever has waited is X, and starts. No typed word may reach a stranger, so a name that is
    /// no nickname is replaced by the one with this number.
    pub fn meet(&self, newcomer: &Seek, number: u16) -> Room {
        let shown = |seek: &Seek| match seek.name.is_nickname() {
            true => seek.name.clone(),
            false => Name::new(&nicknames::numbered(Locale::en, number)),
        };
        let mut room = Room::new(&Proposal {
            rules: self.rules,
            name: shown(self),
            clock: Some(Seek::clock(self.rules)),
            ..Proposal::default()
        });
        room.take_seat(Mark::O, &shown(newcomer));
        room.is_between_strangers = true;
        room
    }
}
