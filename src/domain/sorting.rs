//! Stable sorts that share one copy of the standard library's. That one is compiled afresh for each
//! call, at 10 KB a time; these sort a list of places, and then move the items to match.

use std::cmp::Ordering;

/// Each is the `sort` method of the same name.
pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn arrange_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let order = order_of(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        move_into(order, &mut |one, other| self.swap(one, other));
    }

    fn arrange_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let order = order_of(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        move_into(order, &mut |one, other| self.swap(one, other));
    }
}

/// For each place, where its item is now.
#[inline(never)]
fn order_of(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..len);
    order.sort_by(|&one, &other| compare(one, other));
    order
}

/// Follows each cycle of the order once, marking the places that it has filled as their own sources.
#[inline(never)]
fn move_into(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}
