//! Waking front ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::Duration;

use super::{Dismissal, lock};
use crate::session::table::Listener;

/// Several times what a frame costs, so that a crowded lobby leaves the processor to the tables.
const BETWEEN_CALLS: Duration = Duration::from_millis(2);

/// The way to one login's front end.
#[derive(Default)]
pub struct Line {
    pub listener: Mutex<Option<Arc<Listener>>>,
    pub dismissal: OnceLock<Dismissal>,
    is_in_the_round: AtomicBool,
}

impl Line {
    pub fn wake(&self) {
        lock(&self.listener).iter().for_each(|listener| listener());
    }

    pub fn dismiss(&self, why: Dismissal) {
        self.dismissal.get_or_init(|| why);
        self.wake();
    }
}

/// Takes news round the lobby one visitor at a time, on a thread that ends when this is dropped. Each arrival would
/// otherwise have everyone there draw at once.
pub struct Crier(Sender<Arc<Line>>);

impl Default for Crier {
    fn default() -> Self {
        let (round, lines) = mpsc::channel::<Arc<Line>>();
        thread::spawn(move || {
            for line in lines {
                line.is_in_the_round.store(false, Ordering::SeqCst);
                line.wake();
                thread::sleep(BETWEEN_CALLS);
            }
        });
        Self(round)
    }
}

impl Crier {
    /// Whoever is still to be called on has this news with the last.
    pub fn call_on(&self, line: &Arc<Line>) {
        if !line.is_in_the_round.swap(true, Ordering::SeqCst) {
            let _ = self.0.send(Arc::clone(line));
        }
    }
}
