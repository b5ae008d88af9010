//! How long a table waits for each of its people. It reads no clock and no game, so that it can be tested exactly.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Limits;
use crate::domain::ids::PlayerId;

/// What is left to someone who has stopped answering: enough to make one move, and be waited for again.
const LAST_CALL: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// Their link has dropped, or they are elsewhere in the club.
    Away,
    /// They have given up the seat.
    Gone,
}

/// A decision that the game awaits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Asked<Turn> {
    /// Differs from the seat's turn before.
    pub turn: Turn,
    /// `None` if the timer is off.
    pub time: Option<Duration>,
    /// Somebody waits for this one alone, as in a match, whatever the rest of the table is doing.
    pub holds_up_another: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deadline {
    pub at: Instant,
    /// It comes because they have been away too long, rather than from the table's timer.
    pub is_for_absence: bool,
}

struct Sitter<Turn> {
    presence: Presence,
    /// When that began, or when the table last began to run.
    since: Instant,
    asked: Option<(Asked<Turn>, Instant)>,
    /// The time of the turns that they have let run out since their last move.
    missed: Duration,
}

pub struct Timers<Turn> {
    grace: Duration,
    patience: Duration,
    sitters: BTreeMap<PlayerId, Sitter<Turn>>,
}

impl<Turn: Copy + Eq> Timers<Turn> {
    pub fn new(limits: &Limits) -> Self {
        Self { grace: limits.grace, patience: limits.patience, sitters: BTreeMap::new() }
    }

    /// Everyone has their whole time again once the table goes on.
    pub fn stop(&mut self) {
        self.sitters.clear();
    }

    pub fn follow(
        &mut self,
        now: Instant,
        seats: &BTreeMap<PlayerId, Presence>,
        asked: impl Fn(PlayerId) -> Option<Asked<Turn>>,
    ) {
        if !seats.values().any(|&presence| presence == Presence::Here) {
            return self.stop();
        }
        for (&seat, &presence) in seats {
            let arrived = || Sitter { presence, since: now, asked: None, missed: Duration::ZERO };
            let sitter = self.sitters.entry(seat).or_insert_with(arrived);
            if sitter.presence != presence {
                *sitter = Sitter { asked: sitter.asked, ..arrived() };
            }
            let still = |asked| sitter.asked.filter(|&(before, _)| before == asked).unwrap_or((asked, now));
            sitter.asked = asked(seat).map(still);
        }
    }

    pub fn note_move(&mut self, seat: PlayerId) {
        let was_waiting = self.is_everyone_dozing();
        self.sitters.entry(seat).and_modify(|sitter| sitter.missed = Duration::ZERO);
        if was_waiting {
            self.sitters.values_mut().for_each(|sitter| sitter.asked = None);
        }
    }

    pub fn note_miss(&mut self, seat: PlayerId) {
        self.sitters.entry(seat).and_modify(|sitter| {
            sitter.missed += sitter.asked.and_then(|(asked, _)| asked.time).unwrap_or_default();
        });
    }

    fn is_dozing(&self, sitter: &Sitter<Turn>) -> bool {
        sitter.presence == Presence::Here && sitter.missed >= self.patience
    }

    /// The table then waits for them as for nobody. Each must be asked something, or they could not wake it.
    fn is_everyone_dozing(&self) -> bool {
        let mut present = self.sitters.values().filter(|sitter| sitter.presence == Presence::Here);
        present.all(|sitter| self.is_dozing(sitter) && sitter.asked.is_some())
    }

    pub fn deadlines(&self) -> BTreeMap<PlayerId, Deadline> {
        if self.is_everyone_dozing() {
            return BTreeMap::new();
        }
        let is_thinking = |one: &Sitter<Turn>| {
            one.asked.is_some() && one.presence != Presence::Gone && !self.is_dozing(one)
        };
        let is_anyone_thinking = self.sitters.values().any(is_thinking);
        let deadline = |sitter: &Sitter<Turn>| {
            let (asked, since) = sitter.asked?;
            let is_last_call = self.is_dozing(sitter) && (asked.holds_up_another || !is_anyone_thinking);
            let time = asked.time.map(|time| if is_last_call { time.min(LAST_CALL) } else { time });
            let by_timer = time.map(|time| Deadline { at: since + time, is_for_absence: false });
            let given_up = match sitter.presence {
                Presence::Here => None,
                Presence::Away => Some(sitter.since + self.grace),
                Presence::Gone => Some(sitter.since),
            };
            let by_absence = given_up.map(|at| Deadline { at, is_for_absence: true });
            by_absence.into_iter().chain(by_timer).min_by_key(|deadline| deadline.at)
        };
        self.sitters.iter().filter_map(|(&seat, sitter)| Some((seat, deadline(sitter)?))).collect()
    }
}
