//! What the solver has worked out so far. Most of its time goes on looking things up, and this table
//! is several times quicker at that than a tree.

use crate::domain::units::Rate;

/// No key is this large.
const FREE: u64 = u64::MAX;
const FIRST_SIZE: usize = 2048;

/// An entry lies at the first free place from where its key points. At least half of the places are free.
pub struct Memo {
    entries: Vec<(u64, Rate)>,
    used: usize,
}

impl Memo {
    pub fn new() -> Self {
        Self::of_size(FIRST_SIZE)
    }

    /// `size` is a power of two.
    fn of_size(size: usize) -> Self {
        Self { entries: vec![(FREE, Rate::ZERO); size], used: 0 }
    }

    fn place_of(&self, key: u64) -> usize {
        let last = self.entries.len() - 1;
        let mut place = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - last.count_ones())) as usize;
        while self.entries[place].0 != key && self.entries[place].0 != FREE {
            place = (place + 1) & last;
        }
        place
    }

    pub fn get(&self, key: u64) -> Option<Rate> {
        let (found, value) = self.entries[self.place_of(key)];
        (found == key).then_some(value)
    }

    pub fn insert(&mut self, key: u64, value: Rate) {
        if 2 * self.used >= self.entries.len() {
            self.grow();
        }
        let place = self.place_of(key);
        self.entries[place] = (key, value);
        self.used += 1;
    }

    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::of_size(4 * self.entries.len()));
        for (key, value) in old.entries.into_iter().filter(|&(key, _)| key != FREE) {
            self.insert(key, value);
        }
    }
}
