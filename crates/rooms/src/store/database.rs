//! Opening and migrating the database.

use std::{
    fs::{DirBuilder, File, TryLockError},
    path::Path,
    time::Duration,
};

use rusqlite::{Connection, TransactionBehavior, config::DbConfig};

use super::StoreError;

pub const DATABASE_FILE: &str = "noughts.db";
const LOG_FILE: &str = "noughts.db-wal";
const LOCK_FILE: &str = "noughts.lock";

/// Each leads from one version to the next. Never edit one that has been released.
const MIGRATIONS: &[&str] = &[include_str!("1.sql")];
pub const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;

pub struct Database {
    pub connection: Connection,
    /// Games are cached in memory, so a second server would undo this one's moves.
    /// The system lets go of the lock however the process ends.
    _lock: File,
}

impl Database {
    pub fn open(directory: &Path, max_kibibytes: u32) -> Result<Database, StoreError> {
        create_private(directory).map_err(StoreError::at(directory))?;
        let lock = lock(&directory.join(LOCK_FILE))?;
        let had_log = directory.join(LOG_FILE).exists();
        let mut connection = Connection::open(directory.join(DATABASE_FILE))?;
        connection.busy_timeout(Duration::from_secs(1))?;

        let version = read_pragma(&connection, "user_version")?;
        if version > SCHEMA_VERSION {
            // Closing would fold a newer server's log into the file. Our own is empty.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
            return Err(StoreError::Newer(version));
        }
        // With NORMAL, a power cut could take back commits. On macOS only fullfsync flushes.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
        )?;
        migrate(&mut connection, version)?;

        let page_bytes = read_pragma(&connection, "page_size")?;
        let pages = i64::from(max_kibibytes) * 1024 / i64::from(page_bytes);
        connection.pragma_update(None, "max_page_count", pages.max(1))?;
        Ok(Database {
            connection,
            _lock: lock,
        })
    }
}

fn create_private(directory: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(directory)
}

fn lock(path: &Path) -> Result<File, StoreError> {
    let file = File::create(path).map_err(StoreError::at(path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(cause)) => Err(StoreError::at(path)(cause)),
    }
}

fn read_pragma(connection: &Connection, name: &str) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

fn migrate(connection: &mut Connection, from: u32) -> rusqlite::Result<()> {
    for (version, script) in (1u32..).zip(MIGRATIONS).skip(from as usize) {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction.execute_batch(script)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Killing a process cannot show this: only a power cut loses what was not flushed.
    #[test]
    fn every_commit_is_flushed_to_a_write_ahead_log() {
        const FULL: u32 = 2;
        let directory = tempfile::tempdir().unwrap();
        let database = Database::open(directory.path(), 1024).unwrap();
        assert_eq!(read_pragma(&database.connection, "synchronous"), Ok(FULL));
        assert!(directory.path().join(LOG_FILE).exists());
    }
}
