//! An outside program in a seat. It speaks first, exactly as it would to `run`, and the reply to a
//! command waits until its turn comes round again.
//!
//! A turn is served one request at a time, and no call that serves one waits for more than a moment. So whoever
//! drives a bot can draw, or stop, between any two.

use std::process::Stdio;
use std::time::Duration;

use super::fault::{Cause, Fault, MOST_REQUESTS, MOST_UNREAD, Stray};
use super::patience::TimeLeft;
pub use super::process::BotCommand;
use super::process::{Heard, Process};
use super::reply::{Asker, Body, Reply, Served, no_more_games, serve};
use super::request::{Rejection, RequestId};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::game::Game;

/// How long a bot may look at the last game, and how long it may then take to exit.
const FAREWELL: Duration = Duration::from_secs(1);

/// What the command line says of a bot.
#[derive(Debug, Clone)]
pub struct Terms {
    pub command: BotCommand,
    /// For one turn.
    pub patience: Duration,
    /// Not where the screen is in use.
    pub shows_stderr: bool,
}

pub struct Bot {
    terms: Terms,
    /// `None` between two games, if it left after the first.
    process: Option<Process>,
    owed: Option<OwedReply>,
    allowance: Allowance,
    stray: Option<Stray>,
}

struct OwedReply {
    id: Option<RequestId>,
    /// `None` for a request to start a game.
    since: Option<Move>,
}

/// Where in a game a command was given.
#[derive(Clone, Copy)]
struct Move {
    seat: PlayerId,
    season: SeasonNumber,
    step: usize,
}

/// What a bot may still use of its turn.
struct Allowance {
    time: TimeLeft,
    requests: u32,
    unread: u32,
}

impl Allowance {
    fn of(time: Duration) -> Self {
        Self { time: TimeLeft(time), requests: 0, unread: 0 }
    }
}

/// A request whose reply is not known at once.
enum Wish {
    Played(Command),
    NextGame,
}

impl Terms {
    fn start(&self) -> Result<Process, Cause> {
        Process::start(&self.command, if self.shows_stderr { Stdio::inherit() } else { Stdio::null() })
    }
}

impl Bot {
    pub fn start(terms: Terms) -> Result<Self, Fault> {
        let allowance = Allowance::of(terms.patience);
        Ok(Self { process: Some(terms.start()?), terms, owed: None, allowance, stray: None })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Serves its next request in the awaited seat, if one comes within a moment.
    pub fn play_on(&mut self, game: &mut Game) -> Result<(), Fault> {
        let moment = |game: &Game| (game.season(), game.awaited(), game.current_view().now());
        let (seat, before) = (game.current_view().me().id, moment(game));
        let wish = self.serve_one(game, seat).map_err(|cause| self.fault(cause))?;
        // In a match the next pick may be its own too, but that is another turn.
        if matches!(wish, Some(Wish::Played(Command::SendIn { .. }))) || moment(game) != before {
            self.allowance = Allowance::of(self.terms.patience);
        }
        Ok(())
    }

    /// The same in a game that is over. Says whether it is ready for the next, by asking for it or by exiting.
    /// One that exits is started afresh.
    pub fn look_back(&mut self, game: &mut Game, seat: PlayerId) -> Result<bool, Fault> {
        match self.serve_one(game, seat) {
            Ok(None) => return Ok(false),
            Ok(Some(_)) => {}
            Err(cause) if cause.has_left() => (self.process, self.owed, self.stray) = (None, None, None),
            Err(cause) => return Err(self.fault(cause)),
        }
        self.allowance = Allowance::of(self.terms.patience);
        Ok(true)
    }

    /// Lets it look at the last game, ends its input, lets it finish, and ends it. This can take two seconds.
    /// Nothing that it does by now is a fault.
    pub fn dismiss(mut self, game: &mut Game, seat: PlayerId, is_interrupted: impl Fn() -> bool) {
        self.allowance = Allowance::of(FAREWELL);
        while !is_interrupted() && self.serve_one(game, seat).is_ok() {
            if let Some((process, owed)) = self.process.as_ref().zip(self.owed.take()) {
                let refusal = no_more_games("That was the last game. Exit now.");
                process.answer(Reply::new(owed.id, Err(refusal)).line());
            }
        }
        if let Some(process) = self.process {
            process.let_finish(TimeLeft(FAREWELL), is_interrupted);
        }
    }

    fn fault(&mut self, cause: Cause) -> Fault {
        Fault { cause, stray: self.stray.take().map(Box::new) }
    }

    /// Sends the reply that is owed, and serves a request. Gives that request if its reply has to wait.
    fn serve_one(&mut self, game: &mut Game, seat: PlayerId) -> Result<Option<Wish>, Cause> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(self.terms.start()?),
        };
        if let Some(OwedReply { id, since }) = self.owed.take() {
            let events = since.map(|Move { seat, season, step }| game.events_from(seat, season, step));
            process.answer(Reply::new(id, Ok(Body::done(events.unwrap_or_default()))).line());
        }
        if self.allowance.requests == MOST_REQUESTS {
            return Err(Cause::Flooded);
        }
        let line = match process.hear(&mut self.allowance.time) {
            Heard::Line(line) => line,
            Heard::NothingYet => return Ok(None),
            Heard::TimeUp => return Err(Cause::Stalled(self.terms.patience)),
            Heard::End(cause) => return Err(cause),
        };
        self.allowance.requests += 1;
        if line.as_ref().is_ok_and(String::is_empty) {
            process.answer(Vec::new());
            return Ok(None);
        }
        let before = Move { seat, season: game.season(), step: game.steps_played() };
        let asker = Asker { seat, is_referee: false };
        let (id, served) = serve(line.as_deref().map_err(Rejection::clone), game, asker);
        let body = match served {
            Ok(Served::Played(command)) => {
                self.owed = Some(OwedReply { id, since: Some(before) });
                return Ok(Some(Wish::Played(command)));
            }
            Ok(Served::WantsNextGame(None)) => {
                self.owed = Some(OwedReply { id, since: None });
                return Ok(Some(Wish::NextGame));
            }
            Ok(Served::WantsNextGame(Some(_))) => {
                Err(Rejection::bad_request("Only under `run` does a bot choose the `seed`; leave it out."))
            }
            Ok(Served::Looked(body)) => Ok(body),
            Err(rejection) => Err(rejection),
        };
        if let Some(answer) = body.as_ref().err().filter(|rejection| rejection.is_no_request()) {
            self.stray.get_or_insert_with(|| Stray::new(line.as_deref().ok(), answer));
            self.allowance.unread += 1;
            if self.allowance.unread == MOST_UNREAD {
                return Err(Cause::Nonsense);
            }
        }
        process.answer(Reply::new(id, body).line());
        Ok(None)
    }
}
