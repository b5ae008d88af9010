//! The shared world, without any network or screen: who is on, the tables, the boards and the chat.
//!
//! Its locks are taken in one order: a table's desk, then its game, then the hall. Only the hall is shared by
//! all, and nothing that thinks or touches the disk runs under it.

mod boards;
mod chat;
mod denied;
mod desk;
mod games;
mod hall;
mod keeper;
mod kinds;
mod limits;
mod line;
pub mod lobby;
mod member;
pub mod records;
mod roll;
mod seating;
#[cfg(test)]
pub mod tests;
mod timers;
mod town;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use boards::{DailyRow, Finished, Rivalry, Score};
pub use denied::{Denied, Dismissal};
use games::HouseRules;
use hall::Hall;
pub use hall::{Person, Place, TableCard};
pub use kinds::{Kind, Pace, Stage, TableId};
pub use limits::Limits;
pub use member::Member;
use records::{AccountId, Records, RecordsError};

use crate::domain::rules::Rules;
use crate::game::locking::lock;
use crate::session::clock::Clock;

/// How long a front end that has been dismissed is given to close its game.
const TIME_TO_LEAVE: Duration = Duration::from_secs(2);
const TIME_TO_SAVE: Duration = Duration::from_secs(30);

/// Takes a line for the host, in English. It may hold a path, and never a seed.
pub type Report = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Clone)]
pub struct Club(Arc<Premises>);

struct Premises {
    data: PathBuf,
    records: Records,
    rules: HouseRules,
    clock: Clock,
    limits: Limits,
    report: Report,
    hall: Mutex<Hall>,
    /// Rung when a visit or a keeper has ended.
    departure: Condvar,
}

pub fn home_folder(data: &Path, account: AccountId) -> PathBuf {
    data.join("homes").join(account.0.to_string())
}

impl Club {
    /// Takes up the tables where the last run left them. `rules` replace Career's if they have a career, and
    /// otherwise Classic's. The caller sees to it that a folder has only one open club.
    pub fn open(
        data: &Path,
        rules: Option<Rules>,
        clock: Clock,
        limits: Limits,
        report: Report,
    ) -> Result<Self, RecordsError> {
        let club = Self(Arc::new(Premises {
            data: data.to_owned(),
            records: Records::open(data)?,
            rules: HouseRules::with(rules),
            clock,
            limits,
            report,
            hall: Mutex::default(),
            departure: Condvar::new(),
        }));
        for (id, roll) in club.records().open_tables()? {
            club.take_up(id, roll)?;
        }
        club.lay_out_the_town()?;
        Ok(club)
    }

    pub fn records(&self) -> &Records {
        &self.0.records
    }

    /// For an account that has been banned or removed.
    pub fn dismiss(&self, account: AccountId) {
        self.hall().dismiss(account, Dismissal::Removed);
    }

    /// Dismisses everyone, and waits until every table is saved.
    pub fn close(&self) {
        self.hall().close();
        drop(self.wait_while(self.hall(), TIME_TO_LEAVE, |hall| hall.is_anyone_on()));
        self.hall().send_keepers_home();
        drop(self.wait_while(self.hall(), TIME_TO_SAVE, |hall| hall.has_a_keeper()));
    }

    fn hall(&self) -> MutexGuard<'_, Hall> {
        lock(&self.0.hall)
    }

    fn wait_while<'a>(
        &self,
        hall: MutexGuard<'a, Hall>,
        longest: Duration,
        holds: impl FnMut(&mut Hall) -> bool,
    ) -> MutexGuard<'a, Hall> {
        self.0.departure.wait_timeout_while(hall, longest, holds).unwrap_or_else(PoisonError::into_inner).0
    }

    /// The cause is for the host alone, since it may name a file.
    fn failed(&self, cause: impl Display) -> Denied {
        (self.0.report)(&cause.to_string());
        Denied::Storage
    }

    fn consult<T>(&self, ask: impl FnOnce(&Records) -> Result<T, RecordsError>) -> Result<T, Denied> {
        ask(self.records()).map_err(|error| self.failed(error))
    }
}
