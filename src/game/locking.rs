//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One thread's panic must not stop the others.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
