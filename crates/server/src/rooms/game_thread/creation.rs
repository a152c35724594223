//! New games and tournaments, and the people who wait to play anyone.

use std::time::Instant;

use noughts_online::{Code, Refusal, Seek, Tournament};
use tokio::sync::oneshot;

use super::{
    GameThread,
    batch::Batch,
    handle::{Answer, Creation, Resolved},
    live_tournament::LiveTournament,
};
use crate::rooms::{
    allowance::{Barrier, Caller},
    store::{SavedGame, SavedTournament, SecretHash},
};

/// A socket that waits for a stranger. It is not saved: after a restart it asks again.
pub struct Seeker {
    secret: SecretHash,
    seek: Seek,
    answer: Answer<Code>,
}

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
            Creation::Anyone(seek) => match self.meet(batch, code, secret, &seek) {
                Some(game) => batch.change(code, game),
                None => {
                    let (answer, found) = oneshot::channel();
                    self.seekers.push(Seeker {
                        secret,
                        seek,
                        answer,
                    });
                    return Ok(Resolved::Seeking(found));
                }
            },
        }
        batch.creators.push(caller.network);
        Ok(Resolved::Code(code))
    }

    /// The game with whoever has waited longest for the same rules, who is told its code.
    fn meet(
        &mut self,
        batch: &mut Batch,
        code: Code,
        secret: SecretHash,
        seek: &Seek,
    ) -> Option<SavedGame> {
        self.seekers.retain(|it| !it.answer.is_closed());
        let suits = |it: &&Seeker| it.seek.rules == seek.rules && it.secret != secret;
        let waiter = self.seekers.iter().find(suits)?;
        let seated = [waiter.secret, secret];
        let game = SavedGame::between(waiter.seek.meet(seek, rand::random()), seated);
        // Either may have another socket that waits, as when a tab has been copied.
        for seeker in self
            .seekers
            .extract_if(.., |it| seated.contains(&it.secret))
        {
            batch.answer_once_committed(seeker.answer, Ok(code));
        }
        Some(game)
    }

    /// What the secret has created or been paired in already.
    fn held_by(&mut self, batch: &Batch, secret: SecretHash) -> Result<Option<Code>, Refusal> {
        let mut tournaments = self.tournaments.iter();
        let organised = tournaments.find(|(_, live)| live.saved.organiser == secret);
        let staged = batch.seating(secret).or(organised.map(|it| *it.0));
        Ok(staged.or(self.store.held_by(secret)?))
    }

    fn unused_code(&mut self, batch: &Batch) -> Result<Code, Refusal> {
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
