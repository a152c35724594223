use noughts_board::Mark;
use noughts_online::{Action, Effect, Objection, Proposal, Room, Secret};
use sha2::{Digest, Sha256};

/// A secret has 128 random bits, so a fast hash with no salt is enough, and timing a
/// comparison of hashes tells nothing about it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SecretHash(pub(super) [u8; 32]);

impl SecretHash {
    pub fn of(secret: &Secret) -> SecretHash {
        SecretHash(Sha256::digest(secret.as_str()).into())
    }
}

/// A room, and who holds its seats.
#[derive(Clone)]
pub struct SavedGame {
    pub room: Room,
    pub(super) creator: SecretHash,
    pub(super) creator_side: Mark,
    pub(super) joiner: Option<SecretHash>,
}

impl SavedGame {
    pub fn new(proposal: &Proposal, creator: SecretHash) -> SavedGame {
        SavedGame {
            room: Room::new(proposal),
            creator,
            creator_side: proposal.side,
            joiner: None,
        }
    }

    /// X's secret, then O's.
    pub fn between(room: Room, [creator, joiner]: [SecretHash; 2]) -> SavedGame {
        SavedGame {
            room,
            creator,
            creator_side: Mark::X,
            joiner: Some(joiner),
        }
    }

    pub fn seat_of(&self, secret: SecretHash) -> Option<Mark> {
        if secret == self.creator {
            Some(self.creator_side)
        } else {
            (Some(secret) == self.joiner).then(|| self.creator_side.other())
        }
    }

    pub fn apply(
        &mut self,
        secret: SecretHash,
        action: &Action,
        now: u64,
    ) -> Result<Effect, Objection> {
        let seat = self.seat_of(secret);
        let effect = self.room.apply(seat, action, now)?;
        // Joining is all that a visitor with no seat can do.
        if seat.is_none() {
            self.joiner = Some(secret);
        }
        Ok(effect)
    }
}
