//! Tells a held key from one that is tapped again.
//!
//! A held key is sent once, again after the keyboard's delay, and from then on faster than a finger can
//! tap. The first repeat looks just like a second tap, so a press that comes at such a time is taken
//! only when the next repeat has failed to follow it.
//!
//! Repeat and release events are believed where they come, as on Windows. The kitty protocol is not
//! asked for them: it has them for Enter only if every key is sent as a code, and crossterm cannot get
//! the text of dead keys or AltGr back from those codes.

use std::time::{Duration, Instant};

use super::{Effect, KeyCode, KeyEvent, Stroke};

/// The longest gap between repeats. The slowest default is that of macOS, up to 90 ms.
const REPEAT_GAP: Duration = Duration::from_millis(95);
/// Keyboards wait 250 to 660 ms before the first repeat; these leave room for a link's jitter.
const SHORTEST_DELAY: Duration = Duration::from_millis(190);
const LONGEST_DELAY: Duration = Duration::from_millis(1100);

pub enum Verdict {
    Take,
    Drop,
    WaitUntil(Instant),
}

/// The key that was pressed last, which may still be down.
#[derive(Clone, Copy)]
struct Latest {
    code: KeyCode,
    at: Instant,
    /// What it did when it was last taken.
    effect: Effect,
    has_repeated: bool,
}

pub struct Repeats {
    latest: Option<Latest>,
    hears_releases: bool,
}

impl Repeats {
    pub fn after_enter(at: Instant) -> Self {
        let enter = Latest { code: KeyCode::Enter, at, effect: Effect::Acts, has_repeated: false };
        Self { latest: Some(enter), hears_releases: false }
    }

    pub fn release(&mut self, key: KeyEvent) {
        self.hears_releases = true;
        self.latest.take_if(|latest| latest.code == key.code);
    }

    pub fn distrust_releases(&mut self) {
        self.hears_releases = false;
    }

    /// `following` are the presses that have been heard since this one.
    pub fn judge(
        &mut self,
        key: KeyEvent,
        at: Instant,
        effect: Effect,
        following: impl Iterator<Item = (Instant, KeyEvent)>,
        now: Instant,
    ) -> Verdict {
        let same = self.latest.filter(|latest| latest.code == key.code);
        // A key may go on moving or typing, but one that opened a field does not go on to fill it.
        let may_repeat = effect != Effect::Acts && same.is_none_or(|latest| latest.effect == effect);
        let is_repeat = match same {
            _ if may_repeat => Some(false),
            _ if key.stroke == Stroke::Repeat => Some(true),
            Some(latest) => self.is_repeat(latest, at, following, now),
            None => Some(false),
        };
        let Some(has_repeated) = is_repeat else { return Verdict::WaitUntil(at + REPEAT_GAP) };
        let effect = same.filter(|_| has_repeated).map_or(effect, |latest| latest.effect);
        self.latest = Some(Latest { code: key.code, at, effect, has_repeated });
        if has_repeated { Verdict::Drop } else { Verdict::Take }
    }

    /// `None` if it is too soon to tell.
    fn is_repeat(
        &self,
        latest: Latest,
        at: Instant,
        following: impl Iterator<Item = (Instant, KeyEvent)>,
        now: Instant,
    ) -> Option<bool> {
        let gap = at.saturating_duration_since(latest.at);
        if (self.hears_releases && gap <= LONGEST_DELAY) || (latest.has_repeated && gap <= REPEAT_GAP) {
            return Some(true);
        }
        let mut following = following.take_while(|&(time, _)| time <= at + REPEAT_GAP).peekable();
        // Two at the very same time are a script's, or a double tap that a link held up.
        following.next_if(|&(time, key)| time == at && key.code == latest.code && !latest.has_repeated);
        if let Some((_, next)) = following.next() {
            return Some(next.code == latest.code);
        }
        let is_sure_to_be_a_tap = gap > LONGEST_DELAY || (gap > REPEAT_GAP && gap < SHORTEST_DELAY);
        // A link can stall for any time in the middle of a run of repeats.
        ((is_sure_to_be_a_tap && !latest.has_repeated) || now >= at + REPEAT_GAP).then_some(false)
    }
}
