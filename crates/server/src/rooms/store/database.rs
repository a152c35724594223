//! Opening and migrating the database.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, MAIN_DB, TransactionBehavior, config::DbConfig};

use super::{
    StoreError,
    file_watch::{FileChange, FileWatch},
    files::{self, DATABASE_FILE, LOCK_FILE, LOG_FILE},
};

const SMALLEST_PAGE_BYTES: u64 = 512;
/// More than a new game takes, with its entries in the indexes.
const NEW_GAME_BYTES: u64 = 1024;

/// Each leads from one version to the next. Never edit one that has been released.
const MIGRATIONS: &[&str] = &[
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
];
const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;

pub struct Database {
    pub connection: Connection,
    /// After the connection, so that it is dropped later.
    pub files: FileWatch,
    directory: PathBuf,
    page_bytes: u64,
    max_pages: u64,
    /// Games are cached in memory, so a second server would undo this one's moves.
    /// The system lets go of the lock however the process ends.
    _lock: File,
}

impl Database {
    pub fn open(directory: &Path, max_kibibytes: u32) -> Result<Database, StoreError> {
        files::create_private_directory(directory)?;
        let lock = lock(&directory.join(LOCK_FILE))?;
        create_if_missing(directory)?;
        check_length(directory)?;
        let had_log = directory.join(LOG_FILE).exists();
        let mut connection = Connection::open(directory.join(DATABASE_FILE))?;
        // SQLite falls back to reading, and a connection stays so. Refusing it has it opened again.
        if connection.is_readonly(MAIN_DB)? {
            return Err(StoreError::ReadOnly);
        }
        connection.busy_timeout(Duration::from_secs(1))?;

        let version = read_version(&connection, directory)?;
        if version > SCHEMA_VERSION {
            // Closing would fold a newer server's log into the file. Our own is empty.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log)?;
            return Err(StoreError::Newer {
                found: version,
                known: SCHEMA_VERSION,
            });
        }
        // With NORMAL, a power cut could take back commits. On macOS only fullfsync flushes.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA foreign_keys = ON;",
        )?;
        migrate(&mut connection, version)?;

        let page_bytes = u64::from(read_pragma(&connection, "page_size")?);
        let max_bytes =
            (u64::from(max_kibibytes) * 1024).min(files::size_limit().unwrap_or(u64::MAX));
        let max_pages = (max_bytes / page_bytes).max(1);
        connection.pragma_update(None, "max_page_count", max_pages.cast_signed())?;
        // The same goes for its log and that log's index. A full disk still lets games be read.
        if try_write(&connection)
            .is_err_and(|it| it.sqlite_error_code() == Some(ErrorCode::ReadOnly))
        {
            return Err(StoreError::ReadOnly);
        }
        // The log is made by the first read, and must be there to be watched.
        read_pragma(&connection, "page_count")?;
        Ok(Database {
            connection,
            files: FileWatch::new(directory)?,
            directory: directory.to_owned(),
            page_bytes,
            max_pages,
            _lock: lock,
        })
    }

    /// The last quarter is kept for the games that exist, which grow as they are played.
    pub fn has_room_for_games(&self, count: usize) -> Result<bool, StoreError> {
        let pages = |name| read_pragma(&self.connection, name).map(u64::from);
        let used = pages("page_count")?.saturating_sub(pages("freelist_count")?);
        let needed = count as u64 * NEW_GAME_BYTES / self.page_bytes;
        Ok(used + needed <= self.max_pages - self.max_pages / 4)
    }

    /// Moves the log into the database. False if a reader is in the way.
    pub fn empty_log(&self) -> Result<bool, StoreError> {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        let is_blocked: bool = self
            .connection
            .query_row(checkpoint, [], |row| row.get(0))?;
        Ok(!is_blocked)
    }

    /// Saves what can still be read through the open files, before they are closed for good.
    pub fn rescue(&self, change: FileChange) -> Result<(), StoreError> {
        let no_checkpoint = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        self.connection.set_db_config(no_checkpoint, true)?;
        if change == FileChange::LogOrLockGone {
            return self.empty_log()?.then_some(()).ok_or(StoreError::InUse);
        }
        if self.files.is_same(LOG_FILE) {
            files::set_log_aside(&self.directory)?;
        }
        let copy = self.directory.join(match change {
            FileChange::Deleted => DATABASE_FILE.to_owned(),
            FileChange::Replaced => format!("noughts-{}.rescued.db", files::timestamp()),
            _ => return Ok(()),
        });
        files::create_private_directory(&self.directory)?;
        write_copy(&self.connection, &copy)?;
        tracing::warn!(?copy, "rescued the games of the database that was open");
        Ok(())
    }
}

pub fn write_copy(connection: &Connection, copy: &Path) -> Result<(), StoreError> {
    files::create_whole(copy, |partial| {
        let name = partial.as_os_str().as_encoded_bytes();
        let Err(error) = connection.execute("VACUUM INTO CAST(? AS TEXT)", [name]) else {
            return Ok(());
        };
        Err(match (error.sqlite_error_code(), files::size_limit()) {
            (Some(ErrorCode::SystemIoFailure), Some(limit)) => {
                let cause = format!("{error}; the file-size limit is {limit} bytes");
                StoreError::at(copy)(io::Error::other(cause))
            }
            _ => error.into(),
        })
    })
}

/// A new database appears with its tables, so one without them is never ours.
fn create_if_missing(directory: &Path) -> Result<(), StoreError> {
    let path = directory.join(DATABASE_FILE);
    if path.try_exists().map_err(StoreError::at(&path))? {
        return Ok(());
    }
    files::set_log_aside(directory)?;
    // A link may lead to where the database is meant to be.
    let path = fs::read_link(&path).map_or(path, |target| directory.join(target));
    files::create_whole(&path, |partial| {
        Ok(migrate(&mut Connection::open(partial)?, 0)?)
    })
}

/// Comes before opening: SQLite takes an empty file for a new database, and deletes its log.
pub fn check_length(directory: &Path) -> Result<(), StoreError> {
    let path = directory.join(DATABASE_FILE);
    match fs::metadata(&path).map_err(StoreError::at(&path))?.len() {
        ..SMALLEST_PAGE_BYTES => Err(unusable(directory, "is empty or cut short")),
        _ => Ok(()),
    }
}

/// SQLite notices missing pages, but fills the rest of a cut one with zeros.
pub fn read_version(connection: &Connection, directory: &Path) -> Result<u32, StoreError> {
    let version = read_pragma(connection, "user_version")?;
    let bytes = u64::from(read_pragma(connection, "page_count")?)
        * u64::from(read_pragma(connection, "page_size")?);
    let length = |name| files::length(&directory.join(name));
    if length(LOG_FILE) == 0 && length(DATABASE_FILE) < bytes {
        Err(unusable(directory, "is cut short"))
    } else if version == 0 {
        Err(unusable(directory, "is not a database of games"))
    } else {
        Ok(version)
    }
}

fn unusable(directory: &Path, fault: &str) -> StoreError {
    let cause =
        format!("the file {fault}; restore a whole backup, or remove it to start with no games");
    StoreError::at(directory.join(DATABASE_FILE))(io::Error::new(ErrorKind::InvalidData, cause))
}

fn lock(path: &Path) -> Result<File, StoreError> {
    let file = File::create(path).map_err(StoreError::at(path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(cause)) => Err(StoreError::at(path)(cause)),
    }
}

/// Writes a page, and changes nothing in it.
pub fn try_write(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "user_version", SCHEMA_VERSION)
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
