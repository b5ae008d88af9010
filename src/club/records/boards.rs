//! Results, head-to-head records, the daily challenges, and who has muted whom.

use std::collections::BTreeMap;

use super::tables::insert_table;
use super::{AccountId, Records, Result};
use crate::club::boards::Outcome;
use crate::club::roll::Roll;
use crate::club::{DailyRow, Finished, Rivalry, Score, TableId};
use crate::domain::ids::{Name, Seed};
use crate::session::start::Challenge;

fn word_for(challenge: Challenge) -> &'static str {
    match challenge {
        Challenge::Career => "career",
        Challenge::Classic => "classic",
    }
}

impl Records {
    /// Replaces any earlier outcome of the table, and leaves out accounts that have been removed.
    pub(in crate::club) fn add_outcome(
        &self,
        id: TableId,
        outcome: &Outcome,
        score: Option<Score>,
    ) -> Result<()> {
        self.write(|db| {
            for &(account, rank) in &outcome.ranks {
                let insert = "REPLACE INTO results SELECT ?, id, ? FROM accounts WHERE id = ?";
                db.execute(insert, (id, rank, account))?;
            }
            db.execute("DELETE FROM meetings WHERE table_id = ?", [id])?;
            for (&(winner, loser), times) in &outcome.wins {
                let insert = "INSERT INTO meetings SELECT ?, winner.id, loser.id, ?
                              FROM accounts AS winner, accounts AS loser WHERE winner.id = ? AND loser.id = ?";
                db.execute(insert, (id, times, winner, loser))?;
            }
            db.execute("UPDATE daily_tries SET score = coalesce(score, ?) WHERE table_id = ?", (score, id))?;
            Ok(())
        })
    }

    pub(in crate::club) fn finished(&self, account: AccountId, most: usize) -> Result<Vec<Finished>> {
        let latest = "SELECT id, roll FROM results JOIN tables ON id = table_id
                      WHERE account = ? ORDER BY results.rowid DESC LIMIT ?";
        let tables: Vec<(TableId, Roll)> = self.rows(latest, (account, most as i64), |row| row.try_into())?;
        let with_places = |(id, roll): (TableId, Roll)| {
            let query = "SELECT name, rank FROM results JOIN accounts ON id = account
                         WHERE table_id = ? ORDER BY rank";
            let places = self.rows(query, [id], |row| row.try_into())?;
            Ok(Finished { id, kind: roll.kind, date: roll.date(), places })
        };
        tables.into_iter().map(with_places).collect()
    }

    /// `None` unless the account has a result there.
    pub(in crate::club) fn played_by(&self, id: TableId, account: AccountId) -> Result<Option<Roll>> {
        let query = "SELECT roll FROM results JOIN tables ON id = table_id WHERE id = ? AND account = ?";
        self.row(query, (id, account), |row| row.get(0))
    }

    pub(in crate::club) fn rivalries(&self, account: AccountId) -> Result<Vec<Rivalry>> {
        let query = "SELECT name, sum(won), sum(lost) FROM (
                         SELECT loser AS other, times AS won, 0 AS lost FROM meetings WHERE winner = ?1
                         UNION ALL SELECT winner, 0, times FROM meetings WHERE loser = ?1
                     ) JOIN accounts ON id = other GROUP BY other ORDER BY sum(won + lost) DESC, name";
        self.rows(query, [account], |row| {
            Ok(Rivalry { name: row.get(0)?, won: row.get(1)?, lost: row.get(2)? })
        })
    }

    /// The day's seed, which is `fresh` for whoever asks first.
    pub(in crate::club) fn daily_seed(&self, date: &Name, challenge: Challenge, fresh: Seed) -> Result<Seed> {
        let query =
            "INSERT INTO daily_seeds VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET seed = seed RETURNING seed";
        let values = (date, word_for(challenge), fresh.as_str());
        let seed: String = self.write(|db| db.query_row(query, values, |row| row.get(0)))?;
        Ok(seed.parse().unwrap_or(fresh))
    }

    /// Adds its table too. `None` if the account has had its try on that date.
    pub(in crate::club) fn add_try(
        &self,
        account: AccountId,
        challenge: Challenge,
        roll: &Roll,
    ) -> Result<Option<TableId>> {
        let (date, challenge) = (roll.date(), word_for(challenge));
        self.write(|db| {
            let earlier = "SELECT 1 FROM daily_tries WHERE date = ? AND challenge = ? AND account = ?";
            if db.prepare(earlier)?.exists((&date, challenge, account))? {
                return Ok(None);
            }
            let id = insert_table(db, roll)?;
            db.execute("INSERT INTO daily_tries VALUES (?, ?, ?, ?, NULL)", (id, &date, challenge, account))?;
            Ok(Some(id))
        })
    }

    /// In the order in which they were begun.
    pub(in crate::club) fn daily_board(
        &self,
        date: &Name,
        challenge: Challenge,
        reader: AccountId,
    ) -> Result<Vec<DailyRow>> {
        let query = "SELECT name, score, account = ? FROM daily_tries JOIN accounts ON id = account
                     WHERE date = ? AND challenge = ? AND score NOT NULL ORDER BY table_id";
        self.rows(query, (reader, date, word_for(challenge)), |row| {
            Ok(DailyRow { name: row.get(0)?, score: row.get(1)?, is_mine: row.get(2)? })
        })
    }

    pub(in crate::club) fn muted_by(&self, account: AccountId) -> Result<BTreeMap<AccountId, Name>> {
        let query = "SELECT id, name FROM mutes JOIN accounts ON id = muted WHERE account = ?";
        Ok(self.rows(query, [account], |row| Ok((row.get(0)?, row.get(1)?)))?.into_iter().collect())
    }

    pub(in crate::club) fn set_muted(
        &self,
        account: AccountId,
        other: AccountId,
        is_muted: bool,
    ) -> Result<()> {
        let change = match is_muted {
            true => "REPLACE INTO mutes SELECT ?, id FROM accounts WHERE id = ?",
            false => "DELETE FROM mutes WHERE account = ? AND muted = ?",
        };
        self.db().execute(change, (account, other))?;
        Ok(())
    }
}
