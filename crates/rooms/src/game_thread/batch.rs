//! Changes, which nobody sees or hears of until they are on disk.

use std::collections::HashMap;

use noughts_protocol::{Action, Code, Effect, Proposal, Refusal};

use super::{
    GameThread,
    handle::{Answer, Verdict, Visitor},
    now,
};
use crate::{
    request::Network,
    store::{SavedGame, SecretHash},
};

#[derive(Default)]
pub struct Batch {
    changed: HashMap<Code, SavedGame>,
    creators: Vec<Network>,
    answers: Vec<Box<dyn FnOnce()>>,
}

impl Batch {
    /// Even an objection waits, since it may rest on a change that then fails.
    pub fn answer_once_committed<T: 'static>(&mut self, to: Answer<T>, answer: Result<T, Refusal>) {
        self.answers.push(Box::new(|| _ = to.send(answer)));
    }
}

impl GameThread {
    pub(super) fn create(
        &mut self,
        batch: &mut Batch,
        network: Network,
        secret: SecretHash,
        proposal: &Proposal,
    ) -> Result<Code, Refusal> {
        let staged = batch
            .changed
            .iter()
            .find(|(_, saved)| saved.creator == secret);
        if let Some(code) = staged
            .map(|(&code, _)| code)
            .or(self.store.created_by(secret)?)
        {
            return Ok(code);
        }
        if !self.game_limit.has_some(network) {
            return Err(Refusal::TooManyGames);
        }
        self.store.check_room_for_games(batch.creators.len() + 1)?;
        let code = self.unused_code(batch)?;
        batch.changed.insert(code, SavedGame::new(proposal, secret));
        batch.creators.push(network);
        self.game_limit.take(network);
        Ok(code)
    }

    fn unused_code(&mut self, batch: &Batch) -> Result<Code, Refusal> {
        const ATTEMPTS: usize = 100;
        for _ in 0..ATTEMPTS {
            let code = Code::from_random(rand::random());
            if !batch.changed.contains_key(&code) && self.committed(code)?.is_none() {
                return Ok(code);
            }
        }
        Err(Refusal::TooManyGames)
    }

    pub(super) fn act(
        &mut self,
        batch: &mut Batch,
        visitor: Visitor,
        action: &Action,
    ) -> Result<Verdict, Refusal> {
        let mut saved = match batch.changed.get(&visitor.code) {
            Some(staged) => staged.clone(),
            None => self.committed(visitor.code)?.ok_or(Refusal::UnknownCode)?,
        };
        let verdict = saved.apply(visitor.secret, action, now());
        if verdict == Ok(Effect::Changed) {
            batch.changed.insert(visitor.code, saved);
        }
        Ok(verdict)
    }

    /// On failure the answers are dropped, which their askers read as `Unavailable`.
    pub(super) fn commit(&mut self, batch: Batch) {
        if !batch.changed.is_empty() && self.store.save(&batch.changed, now()).is_err() {
            // Clients retry while the disk is full, and must not use up their games.
            batch
                .creators
                .into_iter()
                .for_each(|network| self.game_limit.give_back(network));
            return;
        }
        for (code, saved) in batch.changed {
            if let Some(live) = self.live.get(&code) {
                live.send_modify(|live| live.saved = saved);
            }
        }
        batch.answers.into_iter().for_each(|answer| answer());
    }
}
