//! Why something that the player asked for cannot be done.

use crate::domain::ids::{Name, NameError, Symbol};
use crate::domain::refusal::Refusal;
use crate::domain::rules::ClockRules;
use crate::domain::view::Tip;
use crate::text::{BadAmount, Text, say};

#[derive(Debug, Clone)]
pub enum Problem {
    Refused(Refusal),
    Amount(BadAmount),
    BadName(NameError),
    /// Another of the player's robots has it.
    NameTaken(Name),
    NoRobot,
    NoOpponent,
    EmptyYard,
    NoCash,
    OnlyCash,
    HoldsNone(Symbol),
    NobodyToSendTo,
    /// The informant has been paid, and this is what they said.
    AlreadyTold(Tip, ClockRules),
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BadAmount> for Problem {
    fn from(problem: BadAmount) -> Self {
        Self::Amount(problem)
    }
}

impl Problem {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Refused(refusal) => text.refusal(refusal),
            Self::Amount(problem) => text.bad_amount(problem),
            Self::BadName(NameError::Empty) => say!(text, "name-empty"),
            Self::BadName(NameError::TooLong(most)) => say!(text, "plain-word-too-long", most = *most),
            Self::NameTaken(name) => say!(text, "name-taken", name = *name),
            Self::NoRobot => say!(text, "no-robot"),
            Self::NoOpponent => say!(text, "no-opponent"),
            Self::EmptyYard => say!(text, "yard-empty"),
            Self::NoCash => say!(text, "no-cash"),
            Self::OnlyCash => say!(text, "only-cash"),
            Self::HoldsNone(coin) => say!(text, "hold-none", coin = *coin),
            Self::NobodyToSendTo => say!(text, "nobody-to-send-to"),
            Self::AlreadyTold(tip, clock) => text.tip(*tip, clock),
        }
    }
}
