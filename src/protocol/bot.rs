//! An outside program in a seat. It speaks first, exactly as it would to `run`, and the reply to a
//! command waits until its turn comes round again.

use std::process::Stdio;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::fault::{Fault, MOST_REQUESTS, MOST_UNREAD};
pub use super::process::BotCommand;
use super::process::{Heard, Process};
use super::reply::{Asker, Body, Reply, Served, no_more_games, serve};
use super::request::{Rejection, RequestId};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::game::Game;

/// How long a bot may stay once it has nothing left to play.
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
    deadline: Instant,
    requests: u32,
    unread: u32,
}

impl Allowance {
    fn of(time: Duration) -> Self {
        Self { deadline: Instant::now() + time, requests: 0, unread: 0 }
    }
}

/// A request whose reply is not known at once.
enum Wish {
    Played(Command),
    NextGame,
}

impl Terms {
    fn start(&self) -> Result<Process, Fault> {
        Process::start(&self.command, if self.shows_stderr { Stdio::inherit() } else { Stdio::null() })
    }
}

impl Bot {
    pub fn start(terms: Terms) -> Result<Self, Fault> {
        Ok(Self { process: Some(terms.start()?), terms, owed: None })
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Serves it in the awaited seat, until it gives a command that moves the game on.
    pub fn take_turn(&mut self, game: &mut Game, stop: &AtomicBool) -> Result<(), Fault> {
        let moment = |game: &Game| (game.season(), game.awaited(), game.current_view().now());
        let (seat, start) = (game.current_view().me().id, moment(game));
        let mut allowance = Allowance::of(self.terms.patience);
        loop {
            let wish = self.next_wish(game, seat, &mut allowance, stop)?;
            // In a match the next pick may be its own too, but that is another turn.
            if matches!(wish, Wish::Played(Command::SendIn { .. })) || moment(game) != start {
                return Ok(());
            }
        }
    }

    /// Lets it look at a game that is over, until it asks for the next or exits. One that exits is started
    /// afresh for the next game.
    pub fn await_next_game(
        &mut self,
        game: &mut Game,
        seat: PlayerId,
        stop: &AtomicBool,
    ) -> Result<(), Fault> {
        match self.next_wish(game, seat, &mut Allowance::of(self.terms.patience), stop) {
            Err(Fault::Exited) => (self.process, self.owed) = (None, None),
            wish => drop(wish?),
        }
        Ok(())
    }

    /// Lets it look at the last game, and then ends it. Nothing that it does by now is a fault.
    pub fn dismiss(mut self, game: &mut Game, seat: PlayerId, stop: &AtomicBool) {
        let mut allowance = Allowance::of(FAREWELL);
        while self.next_wish(game, seat, &mut allowance, stop).is_ok()
            && let Some((process, owed)) = self.process.as_ref().zip(self.owed.take())
        {
            process
                .answer(Reply::new(owed.id, Err(no_more_games("That was the last game. Exit now."))).line());
        }
    }

    /// Sends the reply that is owed, and then answers requests until one has to wait for its reply.
    fn next_wish(
        &mut self,
        game: &mut Game,
        seat: PlayerId,
        allowance: &mut Allowance,
        stop: &AtomicBool,
    ) -> Result<Wish, Fault> {
        let process = match &mut self.process {
            Some(process) => process,
            none => none.insert(self.terms.start()?),
        };
        if let Some(OwedReply { id, since }) = self.owed.take() {
            let events = since.map(|Move { seat, season, step }| game.events_from(seat, season, step));
            process.answer(Reply::new(id, Ok(Body::done(events.unwrap_or_default()))).line());
        }
        while allowance.requests < MOST_REQUESTS {
            allowance.requests += 1;
            let line = match process.hear(allowance.deadline, stop)? {
                Heard::Line(line) => line,
                Heard::Nothing => return Err(Fault::Stalled(self.terms.patience)),
                Heard::End => return Err(Fault::Exited),
            };
            if line.as_ref().is_ok_and(String::is_empty) {
                process.answer(Vec::new());
                continue;
            }
            let before = Move { seat, season: game.season(), step: game.steps_played() };
            let asker = Asker { seat, is_referee: false };
            let (id, served) = serve(line.as_deref().map_err(Rejection::clone), game, asker);
            let body = match served {
                Ok(Served::Played(command)) => {
                    self.owed = Some(OwedReply { id, since: Some(before) });
                    return Ok(Wish::Played(command));
                }
                Ok(Served::WantsNextGame(None)) => {
                    self.owed = Some(OwedReply { id, since: None });
                    return Ok(Wish::NextGame);
                }
                Ok(Served::WantsNextGame(Some(_))) => Err(Rejection::bad_request(
                    "Only under `run` does a bot choose the `seed`; leave it out.",
                )),
                Ok(Served::Looked(body)) => Ok(body),
                Err(rejection) => Err(rejection),
            };
            if let Some(nonsense) = body.as_ref().err().filter(|rejection| rejection.is_no_request()) {
                allowance.unread += 1;
                if allowance.unread == MOST_UNREAD {
                    return Err(Fault::Nonsense(nonsense.message.clone()));
                }
            }
            process.answer(Reply::new(id, body).line());
        }
        Err(Fault::Flooded)
    }
}
