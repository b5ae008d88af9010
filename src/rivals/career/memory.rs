//! The matches that have been tried lately. It holds only what could be worked out again, so it changes no choice.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use crate::rivals::estimate::Chance;

/// Room for all that seven rivals try between two of a player's moves.
const PLACES: usize = 1 << 13;

/// Good for one set of rules. Its clones share it, on any thread.
#[derive(Debug, Clone, Default)]
pub struct Memory(Arc<Mutex<Vec<(Mark, Chance)>>>);

/// Stands for all that a chance depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mark(u64);

impl Mark {
    pub fn of(facts: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        facts.hash(&mut hasher);
        Self(hasher.finish())
    }

    fn place(self) -> usize {
        self.0 as usize % PLACES
    }
}

impl Memory {
    /// A newer chance takes an older one's place.
    pub fn recall(&self, mark: Mark, work_out: impl FnOnce() -> Chance) -> Chance {
        let places = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, chance)) = places().get(mark.place()).filter(|known| known.0 == mark) {
            return chance;
        }
        let (chance, mut places) = (work_out(), places());
        places.resize(PLACES, Default::default());
        places[mark.place()] = (mark, chance);
        chance
    }
}
