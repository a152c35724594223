//! New games and tournaments.

use std::time::Instant;

use noughts_online::{Code, Refusal, Tournament};

use super::{
    GameThread,
    batch::Batch,
    handle::{Creation, Resolved},
    live_tournament::LiveTournament,
};
use crate::rooms::{
    allowance::{Barrier, Caller},
    store::{SavedGame, SavedTournament, SecretHash},
};

impl GameThread {
    pub(super) fn create(
        &mut self,
        batch: &mut Batch,
        caller: Caller,
        secret: SecretHash,
        creation: Creation,
    ) -> Result<Resolved, Barrier> {
        if let Some(code) = self.held_by(batch, secret)? {
            return Ok(Resolved::Code(code));
        }
        (self.creations).check(caller.network, caller.paid, Instant::now())?;
        self.store.check_room_for_games(batch.creators.len() + 1)?;
        let code = self.unused_code(batch)?;
        self.creations.take(caller.network, Instant::now());
        match creation {
            Creation::Game(proposal) => batch.change(code, SavedGame::new(&proposal, secret)),
            Creation::Tournament(regulations) => {
                let saved = SavedTournament::new(Tournament::new(regulations), secret);
                self.tournaments.insert(code, LiveTournament::new(saved));
            }
            Creation::Anyone(seek) => {
                return Ok(Resolved::Seeking(self.seek(batch, secret, seek)?));
            }
        }
        batch.creators.push(caller.network);
        Ok(Resolved::Code(code))
    }

    /// What the secret has created or been paired in already.
    pub(super) fn held_by(
        &mut self,
        batch: &Batch,
        secret: SecretHash,
    ) -> Result<Option<Code>, Refusal> {
        let mut tournaments = self.tournaments.iter();
        let organised = tournaments.find(|(_, live)| live.saved.organiser == secret);
        let staged = batch.seating(secret).or(organised.map(|it| *it.0));
        Ok(staged.or(self.store.held_by(secret)?))
    }

    pub(super) fn unused_code(&mut self, batch: &Batch) -> Result<Code, Refusal> {
        const ATTEMPTS: usize = 100;
        for _ in 0..ATTEMPTS {
            let code = Code::from_random(rand::random());
            if !batch.has(code)
                && self.committed(code)?.is_none()
                && self.tournament(code)?.is_none()
            {
                return Ok(code);
            }
        }
        Err(Refusal::TooManyGames)
    }
}
