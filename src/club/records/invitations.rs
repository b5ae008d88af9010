//! Invitations. Each ties one key or passphrase to a name, once, before it expires.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row};

use super::accounts::{attach, create, find, likeness};
use super::{Account, AccountId, Code, Credential, Denied, Records, Result};
use crate::club::limits::DAY;
use crate::domain::ids::Name;

const USUAL_TERM: Duration = DAY.saturating_mul(7);
/// Of each account. A used line still says whose keys and passphrase to expect.
const MOST_KEPT: u32 = 32;

/// Where friends reach the server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

impl Default for Address {
    fn default() -> Self {
        Self { host: "127.0.0.1".into(), port: 2222 }
    }
}

impl Address {
    pub fn line(&self, user: impl std::fmt::Display) -> String {
        format!("ssh -p {} {user}@{}", self.port, self.host)
    }
}

pub enum Invitee<'a> {
    Newcomer(&'a Name),
    /// Who wants one more key.
    Member(&'a Account),
    /// Whose keys and passphrase stop working once the invitation is used.
    LockedOut(&'a Account),
}

pub struct Invitation {
    pub name: Name,
    /// `None` until a newcomer has used it.
    pub account: Option<AccountId>,
    pub expires_at: i64,
    is_used: bool,
    replaces_credentials: bool,
}

impl Invitation {
    pub fn check(&self, now: i64) -> Result<(), Denied> {
        match self.is_used {
            true => Err(Denied::Used),
            false if now >= self.expires_at => Err(Denied::Expired),
            false => Ok(()),
        }
    }
}

const SELECT: &str = "SELECT name, account, expires_at, is_used, replaces_credentials FROM invitations";

fn invitation_in(row: &Row) -> rusqlite::Result<Invitation> {
    let (name, account, expires_at) = (row.get(0)?, row.get(1)?, row.get(2)?);
    Ok(Invitation { name, account, expires_at, is_used: row.get(3)?, replaces_credentials: row.get(4)? })
}

fn with_code(db: &Connection, code: &Code) -> rusqlite::Result<Option<Invitation>> {
    db.query_row(&format!("{SELECT} WHERE digest = ?"), [code.digest()], invitation_in).optional()
}

fn withdraw(db: &Connection, name: &Name) -> rusqlite::Result<bool> {
    Ok(db.execute("DELETE FROM invitations WHERE likeness = ? AND NOT is_used", [likeness(name)])? > 0)
}

impl Records {
    /// As the server last gave it.
    pub fn address(&self) -> Result<Address> {
        let address = |row: &Row| Ok(Address { host: row.get(0)?, port: row.get(1)? });
        Ok(self.row("SELECT host, port FROM address", (), address)?.unwrap_or_default())
    }

    pub fn set_address(&self, address: &Address) -> Result<()> {
        self.db().execute("REPLACE INTO address VALUES (1, ?, ?)", (&address.host, address.port))?;
        Ok(())
    }

    /// It takes the place of any unused invitation for that name.
    pub fn invite(&self, invitee: Invitee, now: i64, term: Duration) -> Result<Code> {
        let (name, account, replaces) = match invitee {
            Invitee::Newcomer(name) => (name, None, false),
            Invitee::Member(account) => (&account.name, Some(account.id), false),
            Invitee::LockedOut(account) => (&account.name, Some(account.id), true),
        };
        let (code, expires_at) = (Code::fresh(), now.saturating_add_unsigned(term.as_secs()));
        self.write(|db| {
            // Whoever took a member's key must not be able to undo the host's remedy.
            db.execute(
                "DELETE FROM invitations WHERE likeness = ? AND NOT is_used AND replaces_credentials <= ?",
                (likeness(name), replaces),
            )?;
            db.execute(
                "DELETE FROM invitations WHERE rowid IN
                    (SELECT rowid FROM invitations WHERE account = ? AND is_used ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (account, MOST_KEPT),
            )?;
            let row = (code.digest(), name, likeness(name), account, replaces, expires_at);
            db.execute("INSERT INTO invitations VALUES (?, ?, ?, ?, ?, ?, 0)", row)?;
            Ok(code)
        })
    }

    /// The `ssh` line that adds another computer's key to an account.
    pub fn invite_again(&self, id: AccountId, now: i64) -> Result<String> {
        let account = self.account(id)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
        Ok(self.address()?.line(self.invite(Invitee::Member(&account), now, USUAL_TERM)?))
    }

    pub fn invitation(&self, code: &Code) -> Result<Option<Invitation>> {
        Ok(with_code(&self.db(), code)?)
    }

    /// Those that can still be used, oldest first.
    pub fn open_invitations(&self, now: i64) -> Result<Vec<Invitation>> {
        self.rows(
            &format!("{SELECT} WHERE NOT is_used AND expires_at > ? ORDER BY rowid"),
            [now],
            invitation_in,
        )
    }

    /// Says whether that name had an unused invitation.
    pub fn withdraw(&self, name: &Name) -> Result<bool> {
        Ok(withdraw(&self.db(), name)?)
    }

    pub fn redeem(&self, code: &Code, credential: &Credential, now: i64) -> Result<Account, Denied> {
        self.write(|db| {
            let invitation = with_code(db, code)?.ok_or(Denied::NotInvited)?;
            invitation.check(now)?;
            let account = match invitation.account {
                Some(id) => find(db, "id = ?", id)?.ok_or(Denied::NotInvited)?,
                None => create(db, invitation.name, now)?,
            };
            if account.is_banned {
                return Err(Denied::Banned);
            }
            db.execute(
                "UPDATE invitations SET is_used = 1, account = ? WHERE digest = ?",
                (account.id, code.digest()),
            )?;
            if invitation.replaces_credentials {
                withdraw(db, &account.name)?;
                db.execute("DELETE FROM credentials WHERE account = ?", [account.id])?;
            }
            attach(db, account.id, credential)?;
            Ok(account)
        })
    }
}
