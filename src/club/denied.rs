//! Why the club will not do something, and why it ends a visit.

use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denied {
    NoSuchTable,
    Full,
    Started,
    NotStarted,
    NotYourTable,
    NotTheOpener,
    TooFewPeople,
    TooManyTables {
        most: usize,
    },
    TooSoonForTown {
        days: usize,
    },
    IllegalStable,
    /// The host's rules cannot seat these people.
    Unplayable,
    TriedToday,
    /// Others may still be playing on its seed.
    Sealed,
    Private,
    ChatTooLong {
        most: usize,
    },
    ChatTooFast,
    /// The disk is full, or a file is damaged. The host has been told which.
    Storage,
    Dismissed(Dismissal),
}

impl Denied {
    pub fn describe(&self, text: &Text) -> String {
        match *self {
            Self::NoSuchTable => say!(text, "club-no-such-table"),
            Self::Full => say!(text, "club-full"),
            Self::Started => say!(text, "club-started"),
            Self::NotStarted => say!(text, "club-not-started"),
            Self::NotYourTable => say!(text, "club-not-your-table"),
            Self::NotTheOpener => say!(text, "club-not-the-opener"),
            Self::TooFewPeople => say!(text, "club-too-few"),
            Self::TooManyTables { most } => say!(text, "club-too-many-tables", most = most),
            Self::TooSoonForTown { days } => say!(text, "club-too-soon", days = days),
            Self::IllegalStable => say!(text, "club-illegal-stable"),
            Self::Unplayable => say!(text, "club-unplayable"),
            Self::TriedToday => say!(text, "club-tried-today"),
            Self::Sealed => say!(text, "club-sealed"),
            Self::Private => say!(text, "club-private"),
            Self::ChatTooLong { most } => say!(text, "club-chat-too-long", most = most),
            Self::ChatTooFast => say!(text, "club-chat-too-fast"),
            Self::Storage => say!(text, "club-storage"),
            Self::Dismissed(dismissal) => dismissal.describe(text),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dismissal {
    /// By a later login of the same account.
    Replaced,
    Closing,
    Removed,
}

impl Dismissal {
    pub fn describe(&self, text: &Text) -> String {
        match self {
            Self::Replaced => say!(text, "club-replaced"),
            Self::Closing => say!(text, "club-closing"),
            Self::Removed => say!(text, "club-removed"),
        }
    }
}
