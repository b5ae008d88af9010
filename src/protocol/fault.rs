//! Why a bot was stopped.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::request::Rejection;
use crate::domain::ids::printable;

/// Requests in one turn. An expert that quotes every option needs a few hundred.
pub const MOST_REQUESTS: u32 = 10_000;
/// Lines in one turn that are no request at all.
pub const MOST_UNREAD: u32 = 20;
/// Of a stray line's characters.
const MOST_QUOTED: usize = 60;

#[derive(Debug)]
pub struct Fault {
    pub cause: Cause,
    /// The first that it sent, which is often what led to the cause.
    pub stray: Option<Box<Stray>>,
}

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    #[error("could not be started ({0}). Its first word must name a program; no shell reads the rest.")]
    NotStarted(String),
    #[error("exited with status {0} before its game was over.")]
    Exited(i32),
    #[error("was ended by signal {0} before its game was over.")]
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
    Killed(i32),
    #[error("closed its output before its game was over.")]
    ClosedOutput,
    #[error(
        "took more than {} s over one turn. It must speak first and flush each line; --bot-seconds gives it longer.",
        .0.as_secs_f64()
    )]
    Stalled(Duration),
    #[error(
        "made over {MOST_REQUESTS} requests in one turn. A look or a refusal takes no time; the last of `options` always does."
    )]
    Flooded,
    #[error("sent {MOST_UNREAD} lines in one turn that are no request.")]
    Nonsense,
}

impl Cause {
    pub fn of_exit(status: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Killed(signal);
        }
        Self::Exited(status.code().unwrap_or_default())
    }

    pub fn has_left(&self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_) | Self::ClosedOutput)
    }
}

/// A line that is no request, such as a greeting.
#[derive(Debug)]
pub struct Stray {
    /// Its start, or only `…` if it could not be read as text.
    pub line: String,
    answer: String,
}

impl Stray {
    pub fn new(line: Option<&str>, answer: &Rejection) -> Self {
        let mut start: String = line.unwrap_or_default().chars().take(MOST_QUOTED).map(printable).collect();
        if line.is_none_or(|line| line.chars().count() > MOST_QUOTED) {
            start.push('…');
        }
        Self { line: start, answer: answer.message.clone() }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, stray: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(formatter)?;
        let Some(Stray { line, answer }) = self.stray.as_deref() else { return Ok(()) };
        write!(
            formatter,
            " It had printed `{line}`, which is no request. Every line on stdout gets a reply, so logs belong on \
            stderr. That one was answered: {answer}"
        )
    }
}
