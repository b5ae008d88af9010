//! Accounts, their keys and passphrases, and bans.

use std::fmt;

use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use serde::{Deserialize, Serialize};

use super::{Credential, Records, RecordsError, Result};
use crate::domain::ids::Name;

const MOST_KEYS: u32 = 20;

/// Never used again, even after its account is removed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AccountId(pub i64);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: Name,
    pub is_banned: bool,
}

/// An account as the host sees it.
pub struct Listing {
    pub account: Account,
    pub joined_at: i64,
    pub keys: u32,
    pub has_passphrase: bool,
}

/// Why someone got no account, or no way into one.
#[derive(Debug)]
pub enum Denied {
    NotInvited,
    Expired,
    Used,
    Banned,
    TooManyKeys(u32),
    TooManyAccounts,
    Failed(RecordsError),
}

impl<E: Into<RecordsError>> From<E> for Denied {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Records {
    /// `None` once the host has removed it.
    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        Ok(find(&self.db(), "id = ?", id)?)
    }

    /// The account with this name, or with one that looks like it.
    pub fn account_named(&self, name: &Name) -> Result<Option<Account>> {
        Ok(find(&self.db(), "likeness = ?", likeness(name))?)
    }

    pub fn account_with(&self, credential: &Credential) -> Result<Option<Account>> {
        Ok(find(&self.db(), "id = (SELECT account FROM credentials WHERE digest = ?)", &credential.digest)?)
    }

    /// An account for someone uninvited. A name that is taken, or promised in an invitation, gets a number.
    pub fn sign_up(
        &self,
        wanted: &Name,
        credential: &Credential,
        now: i64,
        most_accounts: u32,
    ) -> Result<Account, Denied> {
        const IS_TAKEN: &str = "SELECT EXISTS (SELECT 1 FROM accounts WHERE likeness = ?1)
            OR EXISTS (SELECT 1 FROM invitations WHERE likeness = ?1 AND expires_at > ?2)";
        self.write(|db| {
            if db.query_row("SELECT count(*) >= ? FROM accounts", [most_accounts], |row| row.get(0))? {
                return Err(Denied::TooManyAccounts);
            }
            let (mut name, mut number) = (wanted.clone(), 1);
            while db.query_row(IS_TAKEN, (likeness(&name), now), |row| row.get(0))? {
                number += 1;
                name = wanted.numbered(number);
            }
            let account = create(db, name, now)?;
            attach(db, account.id, credential)?;
            Ok(account)
        })
    }

    /// Oldest first.
    pub fn listings(&self) -> Result<Vec<Listing>> {
        let query =
            "SELECT id, name, is_banned, joined_at, count(*) FILTER (WHERE is_key), count(*) FILTER (WHERE NOT is_key)
            FROM accounts LEFT JOIN credentials ON account = id GROUP BY id ORDER BY id";
        self.rows(query, (), |row| {
            let (joined_at, keys, has_passphrase) = (row.get(3)?, row.get(4)?, row.get(5)?);
            Ok(Listing { account: account_in(row)?, joined_at, keys, has_passphrase })
        })
    }

    pub fn set_banned(&self, id: AccountId, is_banned: bool) -> Result<()> {
        self.db().execute("UPDATE accounts SET is_banned = ? WHERE id = ?", (is_banned, id))?;
        Ok(())
    }

    /// With every row that refers to it. Its name and its keys are then free.
    pub fn remove(&self, id: AccountId) -> Result<()> {
        self.db().execute("DELETE FROM accounts WHERE id = ?", [id])?;
        Ok(())
    }
}

/// `Ada`, `ada` and `A da` are one name.
pub(super) fn likeness(name: &Name) -> String {
    name.as_str().chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn account_in(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account { id: row.get(0)?, name: row.get(1)?, is_banned: row.get(2)? })
}

pub(super) fn find(db: &Connection, condition: &str, value: impl ToSql) -> rusqlite::Result<Option<Account>> {
    let query = format!("SELECT id, name, is_banned FROM accounts WHERE {condition}");
    db.query_row(&query, [value], account_in).optional()
}

pub(super) fn create(db: &Connection, name: Name, now: i64) -> rusqlite::Result<Account> {
    db.execute(
        "INSERT INTO accounts (name, likeness, joined_at) VALUES (?, ?, ?)",
        (&name, likeness(&name), now),
    )?;
    Ok(Account { id: AccountId(db.last_insert_rowid()), name, is_banned: false })
}

/// An account has one passphrase at most, so a new one replaces the old.
pub(super) fn attach(db: &Connection, id: AccountId, credential: &Credential) -> Result<(), Denied> {
    const IS_FULL: &str =
        "SELECT count(*) >= ? FROM credentials WHERE account = ? AND is_key AND digest != ?";
    if !credential.is_key {
        db.execute("DELETE FROM credentials WHERE account = ? AND NOT is_key", [id])?;
    } else if db.query_row(IS_FULL, (MOST_KEYS, id, &credential.digest), |row| row.get(0))? {
        return Err(Denied::TooManyKeys(MOST_KEYS));
    }
    // A key that is another account's fails here, and stays theirs.
    db.execute("DELETE FROM credentials WHERE digest = ? AND account = ?", (&credential.digest, id))?;
    db.execute("INSERT INTO credentials VALUES (?, ?, ?)", (&credential.digest, id, credential.is_key))?;
    Ok(())
}

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
