//! The tables' rolls, and where each account last sat.

use rusqlite::Connection;

use super::{AccountId, Records, Result};
use crate::club::TableId;
use crate::club::roll::Roll;

pub(super) fn insert_table(db: &Connection, roll: &Roll) -> rusqlite::Result<TableId> {
    db.query_row("INSERT INTO tables (roll) VALUES (?) RETURNING id", [roll], |row| row.get(0))
}

impl Records {
    pub(in crate::club) fn open_tables(&self) -> Result<Vec<(TableId, Roll)>> {
        self.rows("SELECT id, roll FROM tables WHERE NOT is_finished", (), |row| row.try_into())
    }

    pub(in crate::club) fn add_table(&self, roll: &Roll) -> Result<TableId> {
        self.write(|db| Ok(insert_table(db, roll)?))
    }

    pub(in crate::club) fn change_table(&self, id: TableId, roll: &Roll) -> Result<()> {
        self.db().execute("UPDATE tables SET roll = ? WHERE id = ?", (roll, id))?;
        Ok(())
    }

    pub(in crate::club) fn remove_table(&self, id: TableId) -> Result<()> {
        self.db().execute("DELETE FROM tables WHERE id = ?", [id])?;
        Ok(())
    }

    /// Gives the finished tables that it has removed, for being among nobody's `kept` latest.
    pub(in crate::club) fn finish_table(&self, id: TableId, kept: usize) -> Result<Vec<TableId>> {
        self.write(|db| {
            db.execute("UPDATE tables SET is_finished = 1 WHERE id = ?", [id])?;
            let mut forget = db.prepare(
                "DELETE FROM tables WHERE is_finished AND id NOT IN (
                     SELECT table_id FROM (
                         SELECT table_id, row_number() OVER (PARTITION BY account ORDER BY rowid DESC) AS age
                         FROM results
                     ) WHERE age <= ?
                 ) RETURNING id",
            )?;
            Ok(forget.query_map([kept as i64], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub(in crate::club) fn last_table(&self, account: AccountId) -> Result<Option<TableId>> {
        self.row("SELECT table_id FROM places WHERE account = ?", [account], |row| row.get(0))
    }

    pub(in crate::club) fn note_table(&self, account: AccountId, table: Option<TableId>) -> Result<()> {
        match table {
            Some(id) => self.db().execute("REPLACE INTO places VALUES (?, ?)", (account, id))?,
            None => self.db().execute("DELETE FROM places WHERE account = ?", [account])?,
        };
        Ok(())
    }
}
