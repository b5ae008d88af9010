//! The tables' rolls, and where each account last sat.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, ToSql};

use super::{AccountId, Records, Result};
use crate::club::roll::Roll;
use crate::club::{Score, TableId};
use crate::domain::json;

impl ToSql for TableId {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(place)
    }
}

impl FromSql for TableId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

macro_rules! stored_as_json {
    ($($name:ty),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
                json::text(self).to_sql(place)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
            }
        }
    )*};
}

stored_as_json!(Roll, Score);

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
        let query = "SELECT table_id FROM places WHERE account = ?";
        Ok(self.db().query_row(query, [account], |row| row.get(0)).optional()?)
    }

    pub(in crate::club) fn note_table(&self, account: AccountId, table: Option<TableId>) -> Result<()> {
        match table {
            Some(id) => self.db().execute("REPLACE INTO places VALUES (?, ?)", (account, id))?,
            None => self.db().execute("DELETE FROM places WHERE account = ?", [account])?,
        };
        Ok(())
    }
}
