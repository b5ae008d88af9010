//! From what a terminal sends to what the player meant by it.
//!
//! Most terminals send the same bytes for a tap, an auto-repeat and a paste, so only their timing and
//! their neighbours tell them apart. Nothing here reads a clock: every time is an argument.

mod bursts;
mod event;
mod fragments;
mod repeats;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub use event::{Event, KeyCode, KeyEvent, MouseAction, Stroke};
use fragments::Fragments;
use repeats::{Repeats, Verdict};

/// Keys this close together came from no hand.
const BACK_TO_BACK: Duration = Duration::from_millis(8);
/// How long after one piece of a long paste the next may come.
const REST_OF_A_PASTE: Duration = Duration::from_millis(200);

/// One thing that the player did on purpose.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Gesture {
    Key(KeyEvent),
    Paste(String),
    /// Keys that came all at once and read as text: a paste that the terminal did not mark as one.
    UnmarkedPaste(String),
    Mouse(MouseAction, Position),
}

/// What a key would do now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Moves,
    Types,
    /// Anything else, which only a fresh press may do.
    Acts,
}

/// What has to be known of the screen in order to read keys.
pub trait Receiver {
    fn is_typing(&self) -> bool;
    fn effect_of(&self, key: KeyEvent) -> Effect;
}

/// An event, and when it was read. Those of one burst have the same time.
type Timed = (Instant, Event);

pub struct Interpreter {
    queue: VecDeque<Timed>,
    fragments: Fragments,
    repeats: Repeats,
    /// The latest burst that was found to be keys and not a paste.
    typed_burst: Option<Instant>,
    /// Text is dropped until then, and for as long as more follows within this time.
    dropping: Option<(Instant, Duration)>,
    wake_at: Option<Instant>,
}

impl Interpreter {
    /// The Enter that started the game may still be down at `now`.
    pub fn new(now: Instant) -> Self {
        Self {
            queue: VecDeque::new(),
            fragments: Fragments::default(),
            repeats: Repeats::after_enter(now),
            typed_burst: None,
            dropping: None,
            wake_at: None,
        }
    }

    /// So may the Enter that brought it back to the foreground.
    pub fn resume(&mut self, now: Instant) {
        self.repeats = Repeats::after_enter(now);
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Takes the events that were read together at this time.
    pub fn hear(&mut self, mut burst: Vec<Event>, at: Instant) {
        // Remote consoles and pastes make up a release for each press, which says nothing of the key.
        let has = |stroke| burst.iter().any(|event| event.key(stroke).is_some());
        if has(Stroke::Press) && has(Stroke::Release) {
            burst.retain(|event| event.key(Stroke::Release).is_none());
            self.repeats.distrust_releases();
        }
        if self.fragments.remove_tails(&mut burst, at)
            && self.queue.back().is_some_and(|(_, event)| fragments::is_escape(event))
        {
            self.queue.pop_back();
        }
        self.queue.extend(burst.into_iter().map(|event| (at, without_alt_gr(event))));
    }

    /// When `next` should be asked again, if a key is waiting to see what follows it.
    pub fn wake_at(&self) -> Option<Instant> {
        self.wake_at
    }

    /// The next gesture and its time. All that was read before `now` must have been heard.
    pub fn next(&mut self, now: Instant, receiver: &impl Receiver) -> Option<(Gesture, Instant)> {
        self.wake_at = None;
        while self.wake_at.is_none() {
            let (at, event) = self.queue.pop_front()?;
            let gesture = match event {
                Event::Key(key) if key.stroke == Stroke::Release => {
                    self.repeats.release(key);
                    None
                }
                Event::Key(key) => self.read_key(key, at, now, receiver),
                Event::Paste(text) => Some(Gesture::Paste(text)),
                Event::Mouse(action, place) => Some(Gesture::Mouse(action, place)),
            };
            if let Some(gesture) = gesture {
                return Some((gesture, at));
            }
        }
        None
    }

    fn read_key(
        &mut self,
        key: KeyEvent,
        at: Instant,
        now: Instant,
        receiver: &impl Receiver,
    ) -> Option<Gesture> {
        if self.drops(key, at) {
            return None;
        }
        if let Some(text) = self.take_paste(key, at, receiver.is_typing()) {
            return Some(Gesture::UnmarkedPaste(text));
        }
        let effect = receiver.effect_of(key);
        let may_be_cut = key.code == KeyCode::Esc && self.queue.is_empty() && now < at + fragments::WAIT;
        let verdict = match may_be_cut {
            true => Verdict::WaitUntil(at + fragments::WAIT),
            false => self.repeats.judge(key, at, effect, presses(&self.queue), now),
        };
        match verdict {
            Verdict::Take => {
                // A character that means nothing here was not aimed at this screen, nor was what follows.
                if effect == Effect::Nothing && bursts::as_text(key).is_some() {
                    self.dropping = Some((at + BACK_TO_BACK, BACK_TO_BACK));
                }
                Some(Gesture::Key(key))
            }
            Verdict::Drop => None,
            Verdict::WaitUntil(when) => {
                self.queue.push_front((at, Event::Key(key)));
                self.wake_at = Some(when);
                None
            }
        }
    }

    fn drops(&mut self, key: KeyEvent, at: Instant) -> bool {
        let is_text = bursts::as_text(key).is_some();
        let dropping = self.dropping.filter(|&(until, _)| is_text && at <= until);
        self.dropping = dropping.map(|(_, patience)| (at + patience, patience));
        self.dropping.is_some()
    }

    /// Takes the whole burst that `first` begins, if it is a paste.
    fn take_paste(&mut self, first: KeyEvent, at: Instant, is_typing: bool) -> Option<String> {
        if self.typed_burst.replace(at) == Some(at) {
            return None;
        }
        let rest = presses(&self.queue).take_while(|&(time, _)| time == at).map(|(_, key)| key);
        let keys: Vec<KeyEvent> = [first].into_iter().chain(rest).collect();
        let text = bursts::pasted_text(&keys, is_typing)?;
        self.queue.retain(|&(time, _)| time != at);
        if keys.len() > bursts::MOST_TYPED_AHEAD {
            self.dropping = Some((at + REST_OF_A_PASTE, REST_OF_A_PASTE));
        }
        Some(text)
    }
}

fn presses(queue: &VecDeque<Timed>) -> impl Iterator<Item = (Instant, KeyEvent)> {
    queue.iter().filter_map(|(at, event)| match event {
        Event::Key(key) if key.stroke != Stroke::Release => Some((*at, *key)),
        _ => None,
    })
}

/// Windows reports AltGr as Ctrl and Alt, along with the character that it made.
fn without_alt_gr(mut event: Event) -> Event {
    if let Event::Key(key) = &mut event
        && key.control
        && key.alt
        && key.code.as_char().is_some_and(|made| !made.is_ascii_alphanumeric() && made != ' ')
    {
        (key.control, key.alt) = (false, false);
    }
    event
}
