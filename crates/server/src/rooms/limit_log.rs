//! Tells the operator that a limit has been reached, without a line for every attempt.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use noughts_online::Refusal;

use crate::rooms::fault_log::FaultLog;

#[derive(Clone, Default)]
pub struct LimitLog(Arc<Mutex<HashMap<&'static str, FaultLog>>>);

impl LimitLog {
    pub fn note(&self, limit: &'static str) {
        let mut logs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if logs.entry(limit).or_default().is_due(limit, Instant::now()) {
            tracing::warn!(limit, "refused a visitor at a limit");
        }
    }

    pub fn note_refusal(&self, refusal: Refusal) {
        self.note(match refusal {
            Refusal::TooManyGames => "games per hour",
            Refusal::TooManyGuesses => "guesses per hour",
            Refusal::TooManyJoins => "joins per hour",
            Refusal::TooManyWatchers => "watchers",
            Refusal::TooManyConnections => "connections",
            Refusal::TooManyMessages => "messages per second",
            _ => return tracing::debug!(?refusal, "refused a socket"),
        });
    }
}
