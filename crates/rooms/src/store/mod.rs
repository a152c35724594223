//! Games on disk. Only the game thread comes here, because SQLite blocks.

mod backup;
mod database;
mod error;
mod queries;
mod saved_game;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use noughts_protocol::Refusal;
use rusqlite::Connection;

use self::database::Database;
pub use self::{
    backup::back_up,
    database::DATABASE_FILE,
    error::StoreError,
    saved_game::{SavedGame, SecretHash},
};

const REOPEN_INTERVAL: Duration = Duration::from_millis(500);
/// Clients retry, so a lasting fault would otherwise fill the log.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

/// The database, which may be out of order. The cause goes to the log, and players
/// hear only [`Refusal::Unavailable`].
pub struct Store {
    directory: PathBuf,
    max_kibibytes: u32,
    database: Option<Database>,
    reopen_at: Instant,
    fault_logged_at: Option<Instant>,
}

impl Store {
    pub fn open(directory: PathBuf, max_kibibytes: u32) -> Store {
        let mut store = Store {
            directory,
            max_kibibytes,
            database: None,
            reopen_at: Instant::now(),
            fault_logged_at: None,
        };
        store.open_if_due();
        store
    }

    fn open_if_due(&mut self) {
        if self.database.is_some() || Instant::now() < self.reopen_at {
            return;
        }
        match Database::open(&self.directory, self.max_kibibytes) {
            Ok(database) => {
                tracing::info!(directory = ?self.directory, "opened the database");
                self.database = Some(database);
                self.note_recovery();
            }
            Err(error) => {
                self.note_fault(&error);
                self.reopen_at = Instant::now() + REOPEN_INTERVAL;
            }
        }
    }

    fn with<T>(
        &mut self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError>,
    ) -> Result<T, Refusal> {
        self.open_if_due();
        let database = self.database.as_mut().ok_or(Refusal::Unavailable)?;
        work(&mut database.connection).map_err(|error| {
            self.note_fault(&error);
            Refusal::Unavailable
        })
    }

    fn note_fault(&mut self, error: &StoreError) {
        if self
            .fault_logged_at
            .is_none_or(|at| at.elapsed() >= LOG_INTERVAL)
        {
            let cause = error.to_string();
            tracing::error!(directory = ?self.directory, cause, "online play is unavailable");
            self.fault_logged_at = Some(Instant::now());
        }
    }

    fn note_recovery(&mut self) {
        if self.fault_logged_at.take().is_some() {
            tracing::info!("online play is available again");
        }
    }
}
