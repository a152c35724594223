//! Changes, which nobody sees or hears of until they are on disk.

use std::collections::HashMap;

use noughts_online::{Action, Code, Effect, Refusal};

use super::{
    GameThread,
    handle::{Answer, Verdict, Visitor},
    live_tournament::LiveTournament,
    now,
};
use crate::rooms::{
    allowance::Barrier,
    request::Network,
    store::{SavedGame, SecretHash},
};

#[derive(Default)]
pub struct Batch {
    changed: HashMap<Code, SavedGame>,
    pub creators: Vec<Network>,
    answers: Vec<Box<dyn FnOnce()>>,
}

impl Batch {
    pub fn change(&mut self, code: Code, saved: SavedGame) {
        self.changed.insert(code, saved);
    }

    pub fn has(&self, code: Code) -> bool {
        self.changed.contains_key(&code)
    }

    /// The changed game in which the secret holds a seat.
    pub fn seating(&self, secret: SecretHash) -> Option<Code> {
        let mut games = self.changed.iter();
        Some(*games.find(|(_, it)| it.seat_of(secret).is_some())?.0)
    }

    /// Even an objection waits, since it may rest on a change that then fails.
    pub fn answer_once_committed<T: 'static>(&mut self, to: Answer<T>, answer: Result<T, Barrier>) {
        self.answers.push(Box::new(|| _ = to.send(answer)));
    }
}

impl GameThread {
    pub(super) fn act(
        &mut self,
        batch: &mut Batch,
        visitor: Visitor,
        action: &Action,
    ) -> Result<Verdict, Refusal> {
        if let Some(LiveTournament { saved, .. }) = self.tournaments.get_mut(&visitor.code) {
            let player = saved.place(visitor.secret).player;
            return Ok(saved.tournament.act(player, action, now()));
        }
        let mut saved = self.staged(batch, visitor.code)?;
        let verdict = saved.apply(visitor.secret, action, now());
        if verdict == Ok(Effect::Changed) {
            batch.change(visitor.code, saved);
        }
        Ok(verdict)
    }

    /// A game with the batch's changes.
    pub(super) fn staged(&mut self, batch: &Batch, code: Code) -> Result<SavedGame, Refusal> {
        match batch.changed.get(&code) {
            Some(staged) => Ok(staged.clone()),
            // A tournament that is not in memory was dropped when its commit failed.
            None => self.committed(code)?.ok_or(Refusal::Unavailable),
        }
    }

    /// On failure the answers are dropped, which their askers read as `Unavailable`.
    pub(super) fn commit(&mut self, batch: Batch) {
        let tournaments = self
            .tournaments
            .iter()
            .map(|(&code, live)| (code, &live.saved));
        let tournaments: Vec<_> = tournaments
            .filter(|(_, it)| !it.tournament.changes().is_empty())
            .collect();
        let has_changes = !batch.changed.is_empty() || !tournaments.is_empty();
        if has_changes
            && self
                .store
                .save(&batch.changed, &tournaments, now())
                .is_err()
        {
            return self.abandon(batch);
        }
        for (code, saved) in batch.changed {
            self.show(code, saved);
        }
        let uptime = self.uptime.now();
        self.tournaments.retain(|&code, live| {
            live.publish(code, uptime);
            !live.is_idle()
        });
        batch.answers.into_iter().for_each(|answer| answer());
    }

    fn abandon(&mut self, batch: Batch) {
        // Clients retry while the disk is full, and must not use up their games.
        (batch.creators.into_iter()).for_each(|network| self.creations.give_back(network));
        self.tournaments
            .retain(|_, live| live.saved.tournament.changes().is_empty());
        // Time for which the server cannot save counts against nobody.
        for code in batch.changed.into_keys() {
            self.restart_clock(code);
        }
    }
}
