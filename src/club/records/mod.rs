//! The club's one SQLite file. The host's commands open it too, while the server runs.

mod accounts;
mod boards;
mod columns;
mod invitations;
mod secrets;
mod tables;
#[cfg(test)]
mod tests;

use std::fs::{DirBuilder, OpenOptions};
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

pub use accounts::{Account, AccountId, Denied};
pub use invitations::{Address, Invitee};
pub use secrets::{Code, Credential, Passphrase};

const FILE: &str = "club.db";

/// Each step raises the file's version by one. A step that has been released never changes.
const SCHEMA: &[&str] = &[include_str!("schema.sql")];

#[derive(Debug, thiserror::Error)]
pub enum RecordsError {
    #[error("{FILE} was written by a newer Robot Arena. Upgrade this one to open it.")]
    Newer,
    #[error("{FILE} cannot be used: {0}.")]
    Database(#[from] rusqlite::Error),
    #[error("{FILE} cannot be made or opened: {0}.")]
    System(#[from] io::Error),
}

type Result<T, E = RecordsError> = std::result::Result<T, E>;

pub struct Records(Mutex<Connection>);

impl Records {
    /// Makes the folder and the file if need be, for their owner's eyes only.
    pub fn open(data: &Path) -> Result<Self> {
        let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
            folder.mode(0o700);
            file.mode(0o600);
        }
        folder.recursive(true).create(data)?;
        // Closing any handle to a file drops the locks that SQLite holds on it, so an existing one is not opened.
        match file.write(true).create_new(true).open(data.join(FILE)) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error.into()),
            made => drop(made),
        }
        let mut db = Connection::open(data.join(FILE))?;
        // An account that a power cut undid would leave its number, and so its home folder, to the next newcomer.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
        upgrade(&mut db)?;
        Ok(Self(Mutex::new(db)))
    }

    pub fn exist_in(data: &Path) -> bool {
        data.join(FILE).is_file()
    }

    /// A number that changes whenever another process has written to the file.
    pub fn edition(&self) -> Result<i64> {
        Ok(self.db().query_row("PRAGMA data_version", [], |row| row.get(0))?)
    }

    fn db(&self) -> MutexGuard<'_, Connection> {
        super::lock(&self.0)
    }

    fn row<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.db().query_row(query, values, read).optional()?)
    }

    fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.db().prepare(query)?.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Does all of the work or none of it, with no other process writing meanwhile.
    fn write<T, E: From<rusqlite::Error>>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut db = self.db();
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}

fn upgrade(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = transaction.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    let steps = SCHEMA.get(version as usize..).ok_or(RecordsError::Newer)?;
    for (step, reached) in steps.iter().zip(version + 1..) {
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", reached)?;
    }
    Ok(transaction.commit()?)
}
