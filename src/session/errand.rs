//! An arrival or a deed that is under way. Either is set aside while a bot thinks, so that a front end never waits.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::aftermath::Aftermath;
use super::deed::Deed;
use super::routine::Stop;
use super::{Outset, Session};
use crate::domain::command::Command;
use crate::domain::decide::work;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::time::Tick;
use crate::game::Game;
use crate::store::settings::Settings;
use crate::text::{Text, say};

/// How long one call waits for a bot. A quick one is done by then, and is never seen to think.
const LONGEST_WAIT: Duration = Duration::from_millis(40);

/// What is left to do once the programs have had their turns.
pub(super) enum Errand {
    /// So many ticks passed while the game was closed.
    Arrive { ticks: u32 },
    /// `left_at` is where the game stood, if it has let any of them pass.
    CatchUp { outset: Outset, left_at: Option<Tick> },
    /// `rest` is what has not been given yet.
    Do { outset: Outset, fighters: Option<Box<[Robot; 2]>>, rest: Deed },
}

pub(super) struct Underway {
    errand: Errand,
    /// The game as the player last saw it. The real one is on the bot's turn, and would show the bot's view.
    pub before: Option<Game>,
}

impl Session {
    pub(super) fn set_out(&mut self, errand: Errand, settings: &mut Settings) -> Option<Aftermath> {
        let before = self.programs.command().map(|_| self.game.clone());
        self.underway = Some(Underway { errand, before });
        self.go_on(settings)
    }

    /// Goes on with an arrival or a deed that gave no aftermath, because a bot was thinking. Until this gives one,
    /// the session may only be looked at or closed.
    pub fn go_on(&mut self, settings: &mut Settings) -> Option<Aftermath> {
        let Underway { mut errand, before } = self.underway.take()?;
        let deadline = Instant::now() + LONGEST_WAIT;
        while self.programs.play(&mut self.game, deadline) {
            errand = match self.advance(errand, settings) {
                Continue(rest) => rest,
                Break(aftermath) => return Some(aftermath),
            };
        }
        self.stamp();
        self.autosave.request(&self.game);
        self.underway = Some(Underway { errand, before });
        None
    }

    /// Says who is thinking, while there is something to [go on](Self::go_on) with.
    pub fn thinker(&self, text: &Text) -> Option<String> {
        let command = self.programs.command().filter(|_| self.underway.is_some())?;
        Some(say!(text, "bot-thinking", name = command.name()))
    }

    /// Gives one command, or ends the errand.
    fn advance(&mut self, errand: Errand, settings: &mut Settings) -> ControlFlow<Aftermath, Errand> {
        match errand {
            Errand::Arrive { ticks } => {
                let (outset, tick) = (Outset { was_over: false, ..self.outset() }, self.view().tick());
                let wait = Command::Wait { ticks: ticks.min(work::longest_wait(self.game.rules())) };
                Continue(Errand::CatchUp { outset, left_at: self.game.play(&wait).ok().map(|()| tick) })
            }
            Errand::CatchUp { outset, left_at } => Break(self.end_arrival(outset, left_at, settings)),
            Errand::Do { outset, fighters, mut rest } => match self.give_next(&mut rest, outset.actor) {
                Ok(()) => Continue(Errand::Do { outset, fighters, rest }),
                Err(stop) => Break(self.end_deed(outset, stop, fighters.map(|both| *both), settings)),
            },
        }
    }

    fn give_next(&mut self, rest: &mut Deed, actor: PlayerId) -> Result<(), Stop> {
        let command = match rest {
            Deed::Commands(commands) if commands.is_empty() => return Err(Stop::Done),
            Deed::Commands(commands) => commands.remove(0),
            Deed::Routine(routine) => {
                let command = routine.next(&self.game.seat_view(actor).map_err(|_| Stop::Done)?)?;
                if self.view().me().id != actor {
                    return Err(Stop::TurnPassed);
                }
                command
            }
        };
        self.game.play(&command).map_err(Stop::Refused)
    }
}
