use std::collections::HashMap;

use noughts_board::Mark;
use noughts_online::{Code, Refusal};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::{SavedGame, SavedTournament, SecretHash, Store, StoreError, rows::RoomRow};

impl Store {
    pub fn load(&mut self, code: Code) -> Result<Option<SavedGame>, Refusal> {
        self.with(|database| {
            let mut select = database.connection.prepare_cached(
                "SELECT room, creator, creator_is_x, joiner FROM games WHERE code = ?",
            )?;
            let mut rows = select.query([code.as_str()])?;
            let Some(row) = rows.next()? else {
                return Ok(None);
            };
            Ok(Some(SavedGame {
                room: serde_json::from_str::<RoomRow>(&row.get::<_, String>(0)?)?.0,
                creator: SecretHash(row.get(1)?),
                creator_side: if row.get(2)? { Mark::X } else { Mark::O },
                joiner: row.get::<_, Option<_>>(3)?.map(SecretHash),
            }))
        })
    }

    pub fn held_by(&mut self, secret: SecretHash) -> Result<Option<Code>, Refusal> {
        self.with(|database| {
            let mut select = database.connection.prepare_cached(
                "SELECT code FROM games WHERE creator = ?1 OR joiner = ?1
                 UNION ALL SELECT code FROM tournaments WHERE organiser = ?1",
            )?;
            let code = select.query_row([secret.0], |row| row.get::<_, String>(0));
            Ok(code.optional()?.and_then(|code| code.parse().ok()))
        })
    }

    /// All or nothing, and on disk when it returns.
    pub fn save(
        &mut self,
        games: &HashMap<Code, SavedGame>,
        tournaments: &[(Code, &SavedTournament)],
        now: u64,
    ) -> Result<(), Refusal> {
        let change = self.with(|database| {
            let written = write(&mut database.connection, games, tournaments, now);
            // SQLite empties the log only after a commit, so a log that cannot grow stays full.
            if written
                .as_ref()
                .is_err_and(StoreError::may_be_lack_of_space)
                && database.empty_log().unwrap_or(false)
            {
                write(&mut database.connection, games, tournaments, now)?;
            } else {
                written?;
            }
            Ok(database.files.change())
        })?;
        // What went to a file that has lost its name is not safe yet.
        if change.is_some() {
            return Err(Refusal::Unavailable);
        }
        self.note_recovery();
        Ok(())
    }

    /// Takes a limited bite, so that moves do not wait long behind it.
    pub fn delete_unchanged_since(&mut self, cutoff: u64) -> Result<Vec<Code>, Refusal> {
        self.with(|database| {
            let mut deleted = Vec::new();
            for (table, most) in [("games", 1000), ("tournaments", 10)] {
                let mut delete = database.connection.prepare_cached(&format!(
                    "DELETE FROM {table}
                     WHERE rowid IN (SELECT rowid FROM {table} WHERE changed_at < ? LIMIT {most})
                     RETURNING code"
                ))?;
                for code in
                    delete.query_map([cutoff.cast_signed()], |row| row.get::<_, String>(0))?
                {
                    deleted.extend(code?.parse::<Code>());
                }
            }
            Ok(deleted)
        })
    }
}

fn write(
    connection: &mut Connection,
    games: &HashMap<Code, SavedGame>,
    tournaments: &[(Code, &SavedTournament)],
    now: u64,
) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for (code, saved) in games {
        let mut upsert = transaction.prepare_cached(
            "INSERT INTO games (code, creator, joiner, creator_is_x, room, changed_at)
                     VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                     ON CONFLICT (code) DO UPDATE SET joiner = ?3, room = ?5, changed_at = ?6",
        )?;
        upsert.execute((
            code.as_str(),
            saved.creator.0,
            saved.joiner.map(|joiner| joiner.0),
            saved.creator_side == Mark::X,
            serde_json::to_string(&RoomRow(saved.room.clone()))?,
            now.cast_signed(),
        ))?;
    }
    for (code, saved) in tournaments {
        saved.write(&transaction, *code, now)?;
    }
    Ok(transaction.commit()?)
}
