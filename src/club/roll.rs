//! What the records hold of a table: all but its game, which is an ordinary save.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::limits::DAY;
use super::records::AccountId;
use super::{Kind, Pace};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Name, PlayerId};
use crate::session::clock::date_and_time;

/// It is stored as JSON, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub kind: Kind,
    pub pace: Pace,
    /// A Unix time.
    pub opened_at: i64,
    /// In the order in which they came.
    pub entrants: Vec<Entrant>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub account: AccountId,
    pub name: Name,
    /// Before the start, the one that they would have.
    pub seat: PlayerId,
    pub stable: Option<SharedStable>,
    /// For good. The crew plays on for them, and the result is still theirs.
    pub has_left: bool,
    /// The Unix time at which they joined; in the town, at which they last came or moved out.
    pub seen_at: i64,
}

impl Roll {
    pub fn players(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| !entrant.has_left)
    }

    pub fn player(&self, account: AccountId) -> Option<&Entrant> {
        self.players().find(|player| player.account == account)
    }

    pub fn player_mut(&mut self, account: AccountId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.account == account && !entrant.has_left)
    }

    pub fn is_deserted(&self) -> bool {
        self.kind != Kind::Town && self.players().next().is_none()
    }

    /// The UTC date on which it was opened.
    pub fn date(&self) -> Name {
        let opened = SystemTime::UNIX_EPOCH + Duration::from_secs(self.opened_at.max(0).cast_unsigned());
        date_and_time(opened).and_then(|(date, _)| date.parse().ok()).unwrap_or_default()
    }

    /// Whether it is a daily whose board still takes results. A try that starts just before midnight needs the
    /// next day too.
    pub fn is_contested(&self, now: i64) -> bool {
        let day = DAY.as_secs().cast_signed();
        matches!(self.kind, Kind::Daily(_)) && now / day <= self.opened_at / day + 1
    }
}
