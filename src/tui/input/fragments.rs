//! Escape sequences that a slow link cut after their first byte, which then read as Esc and some keys.

use std::time::{Duration, Instant};

use super::{Event, KeyCode, Stroke};

/// How long an Esc waits to see whether it began a sequence.
pub const WAIT: Duration = Duration::from_millis(30);
/// After that the Esc counts, but the rest of its sequence is still dropped for this long.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Fragments {
    /// When the latest event came, if it was an Esc.
    escape: Option<Instant>,
    /// When the latest part of an unfinished tail came.
    tail: Option<Instant>,
}

pub fn is_escape(event: &Event) -> bool {
    event.key(Stroke::Press) == Some(KeyCode::Esc)
}

fn character(event: &Event) -> Option<char> {
    event.key(Stroke::Press)?.as_char()
}

fn begins_a_tail(first: Option<char>, second: Option<char>) -> bool {
    matches!(
        (first, second),
        (Some('['), Some('<' | '0'..='9' | 'A'..='Z')) | (Some('O'), Some('A'..='H' | 'P'..='S'))
    )
}

impl Fragments {
    /// Says whether the Esc that ended the burst before was the head of a sequence.
    pub fn remove_tails(&mut self, burst: &mut Vec<Event>, at: Instant) -> bool {
        let is_recent = |time: Option<Instant>| time.is_some_and(|time| at <= time + PATIENCE);
        let mut events = std::mem::take(burst).into_iter().peekable();
        let mut was_cut = false;
        while let Some(event) = events.next() {
            let (this, next) = (character(&event), events.peek().and_then(character));
            if is_recent(self.escape.take()) && begins_a_tail(this, next) {
                was_cut |= burst.pop().is_none();
                self.tail = Some(at);
            } else if let (true, Some(part)) = (is_recent(self.tail.take()), this) {
                let is_last = ('@'..='~').contains(&part);
                self.tail = (!is_last).then_some(at);
            } else {
                self.escape = is_escape(&event).then_some(at);
                burst.push(event);
            }
        }
        was_cut
    }
}
