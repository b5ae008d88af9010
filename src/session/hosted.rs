//! What only a server asks of a table.

use super::table::{Pace, SharedTable, Table};
use super::{Session, Surroundings};
use crate::domain::ids::PlayerId;
use crate::game::locking::lock;

impl Table {
    /// Tells every sitting, if it is news.
    pub fn post(&self, pace: Pace) {
        let before = std::mem::replace(&mut *lock(&self.pace), pace.clone());
        if before != pace {
            self.listeners.call_all_but(None);
        }
    }
}

impl Session {
    /// It has no seat, and knows only what is public.
    pub fn watching(surroundings: &Surroundings, shared: SharedTable) -> Self {
        Self::at(surroundings, shared, Some(PlayerId::WATCHER))
    }
}
