//! Tournaments on disk, one row for each of their parts.

use noughts_online::{Code, Denial, Order, Place, Refusal, Tournament};
use rusqlite::{OptionalExtension, Transaction};

use super::{
    SecretHash, Store, StoreError,
    rows::{EntrantRow, FixtureRow, HeadRow, PlayedRow},
};

/// A tournament, and whose secrets hold its places.
pub struct SavedTournament {
    pub tournament: Tournament,
    pub organiser: SecretHash,
    /// One for each player.
    secrets: Vec<SecretHash>,
}

impl SavedTournament {
    pub fn new(tournament: Tournament, organiser: SecretHash) -> SavedTournament {
        let secrets = Vec::new();
        SavedTournament {
            tournament,
            organiser,
            secrets,
        }
    }

    pub fn place(&self, secret: SecretHash) -> Place {
        let player = self.secrets.iter().position(|&it| it == secret);
        self.tournament.place(secret == self.organiser, player)
    }

    pub fn obey(&mut self, secret: SecretHash, order: &Order) -> Result<(), Denial> {
        if let Some(player) = self.tournament.obey(self.place(secret), order)? {
            self.secrets.resize(self.tournament.players().len(), secret);
            self.secrets[player] = secret;
        }
        Ok(())
    }

    /// Only the parts that have changed.
    pub(super) fn write(&self, to: &Transaction, code: Code, now: u64) -> Result<(), StoreError> {
        let (tournament, changes, code) =
            (&self.tournament, self.tournament.changes(), code.as_str());
        if changes.head || !changes.players.is_empty() {
            let head = serde_json::to_string(&HeadRow(tournament.head().clone()))?;
            to.prepare_cached(
                "INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (code) DO UPDATE SET head = ?3, changed_at = ?4",
            )?
            .execute((code, self.organiser.0, head, now.cast_signed()))?;
        }
        for &player in &changes.players {
            let entrant = serde_json::to_string(&EntrantRow(tournament.players()[player].clone()))?;
            to.prepare_cached("REPLACE INTO entrants VALUES (?, ?, ?, ?)")?
                .execute((code, player as u32, self.secrets[player].0, entrant))?;
        }
        for &number in &changes.games {
            match tournament.game(number) {
                Some(game) => to
                    .prepare_cached("REPLACE INTO fixtures VALUES (?, ?, ?)")?
                    .execute((
                        code,
                        number,
                        serde_json::to_string(&FixtureRow(game.clone()))?,
                    ))?,
                None => to
                    .prepare_cached("DELETE FROM fixtures WHERE code = ? AND number = ?")?
                    .execute((code, number))?,
            };
        }
        if let Some(first) = changes.history {
            to.prepare_cached("DELETE FROM played WHERE code = ? AND number >= ?")?
                .execute((code, first as u32))?;
            for (number, played) in tournament.history().iter().enumerate().skip(first) {
                let played = serde_json::to_string(&PlayedRow(played.clone()))?;
                to.prepare_cached("INSERT INTO played VALUES (?, ?, ?)")?
                    .execute((code, number as u32, played))?;
            }
        }
        Ok(())
    }
}

impl Store {
    pub fn load_tournament(&mut self, code: Code) -> Result<Option<SavedTournament>, Refusal> {
        self.with(|database| {
            let select = |sql| database.connection.prepare_cached(sql);
            let code = [code.as_str()];
            let found = select("SELECT organiser, head FROM tournaments WHERE code = ?")?
                .query_row(code, |row| <(_, String)>::try_from(row));
            let Some((organiser, head)) = found.optional()? else {
                return Ok(None);
            };
            let (mut secrets, mut players, mut games) = (Vec::new(), Vec::new(), Vec::new());
            let mut entrants =
                select("SELECT secret, entrant FROM entrants WHERE code = ? ORDER BY number")?;
            for row in entrants.query_map(code, |row| <(_, String)>::try_from(row))? {
                let (secret, entrant) = row?;
                secrets.push(SecretHash(secret));
                players.push(serde_json::from_str::<EntrantRow>(&entrant)?.0);
            }
            let mut fixtures = select("SELECT number, fixture FROM fixtures WHERE code = ?")?;
            for row in fixtures.query_map(code, |row| <(u32, String)>::try_from(row))? {
                let (number, fixture) = row?;
                games.push((number, serde_json::from_str::<FixtureRow>(&fixture)?.0));
            }
            let mut history = Vec::new();
            let mut played = select("SELECT played FROM played WHERE code = ? ORDER BY number")?;
            for row in played.query_map(code, |row| row.get::<_, String>(0))? {
                history.push(serde_json::from_str::<PlayedRow>(&row?)?.0);
            }
            Ok(Some(SavedTournament {
                tournament: Tournament::restore(
                    serde_json::from_str::<HeadRow>(&head)?.0,
                    players,
                    games.into_iter().collect(),
                    history,
                ),
                organiser: SecretHash(organiser),
                secrets,
            }))
        })
    }
}
