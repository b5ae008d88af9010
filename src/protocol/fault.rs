//! Why a bot was stopped.

use std::time::Duration;

/// Requests in one turn. An expert that quotes every option needs a few hundred.
pub const MOST_REQUESTS: u32 = 10_000;
/// Lines in one turn that are no request at all.
pub const MOST_UNREAD: u32 = 20;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    #[error("could not be started ({0}). Its first word must name a program; no shell reads the rest.")]
    NotStarted(String),
    #[error("exited, or closed its output, before its game was over.")]
    Exited,
    #[error(
        "took more than {} s over one turn. It must speak first and flush each line; --bot-seconds gives it longer.",
        .0.as_secs_f64()
    )]
    Stalled(Duration),
    #[error(
        "made over {MOST_REQUESTS} requests in one turn. A look or a refusal takes no time; the last of `options` always does."
    )]
    Flooded,
    #[error(
        "sent {MOST_UNREAD} lines in one turn that are no request. Logs belong on stderr. The last was answered: {0}"
    )]
    Nonsense(String),
    /// By the person, so it is no fault of the bot's.
    #[error("was interrupted.")]
    Interrupted,
}
