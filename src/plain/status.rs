//! The day, the time and the player's money: in full when asked for, and otherwise only what has changed.

use super::layout::Layout;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::text::Text;

/// The parts of the status line as they were last said.
#[derive(Default)]
pub struct Status {
    pub clock: Vec<String>,
    pub money: Vec<String>,
}

impl Status {
    /// What differs from the last time, if anything does.
    pub fn update(&mut self, view: &View, now: Seconds, text: &Text) -> Option<String> {
        let status = (Layout::of(view).status)(view, now, text);
        let sentences = [changes(&self.clock, &status.clock), changes(&self.money, &status.money)];
        *self = status;
        sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }
}

/// The parts that are new, as one sentence.
fn changes(before: &[String], after: &[String]) -> Option<String> {
    let new: Vec<&str> =
        after.iter().filter(|part| !before.contains(part)).map(|part| part.as_str()).collect();
    (!new.is_empty()).then(|| sentence(&new.join(", ")))
}

/// With a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{first}{}.", letters.as_str())
}
