//! Which game is being played, and which commands it has.

use super::career::phases::suits_an_exhibition;
use super::command::Verb;
use super::view::View;

/// It never changes during a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Career,
    Exhibition,
}

impl View<'_> {
    pub(crate) fn mode(&self) -> Mode {
        match (self.career(), self.exhibition()) {
            (None, _) => Mode::Classic,
            (Some(_), None) => Mode::Career,
            (Some(_), Some(_)) => Mode::Exhibition,
        }
    }

    /// Whether this game has the command at all. A quote says whether it can be given now.
    pub(crate) fn offers(&self, verb: Verb) -> bool {
        verb.is_offered_by(self.rules()) && (self.mode() != Mode::Exhibition || suits_an_exhibition(verb))
    }
}

#[cfg(test)]
mod tests;
