//! An arrival or a deed that is under way. Either is set aside while a bot thinks, so that a front end never waits.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::aftermath::Aftermath;
use super::deed::Deed;
use super::routine::Stop;
use super::table::Table;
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

impl Session {
    /// Goes on with an arrival or a deed that gave no aftermath, because a bot was thinking. Until this gives one,
    /// the session may only be looked at or closed.
    pub fn go_on(&mut self, settings: &mut Settings) -> Option<Aftermath> {
        self.at_table(|session, table| session.go_on_at(table, settings))
    }

    pub(super) fn go_on_at(&mut self, table: &mut Table, settings: &mut Settings) -> Option<Aftermath> {
        let mut errand = self.underway.take()?;
        let deadline = Instant::now() + LONGEST_WAIT;
        while table.programs.play(&mut table.game, deadline) {
            errand = match self.advance(table, errand, settings) {
                Continue(rest) => rest,
                Break(aftermath) => return Some(aftermath),
            };
        }
        table.publish(self.listener.as_ref());
        self.underway = Some(errand);
        None
    }

    /// Says for whom the sitting is waiting: a bot that thinks, or people who have still to move.
    pub fn thinker(&self, text: &Text) -> Option<String> {
        if self.underway.is_some() {
            return Some(say!(text, "bot-thinking", name = self.table.lock().programs.command()?.name()));
        }
        let view = self.view();
        let names: Vec<String> = view.movers().map(|player| text.player(&view, player)).collect();
        (!names.is_empty() && !view.may_act()).then(|| say!(text, "waiting-for", names = text.list(&names)))
    }

    /// Gives one command, or ends the errand.
    fn advance(
        &mut self,
        table: &mut Table,
        errand: Errand,
        settings: &mut Settings,
    ) -> ControlFlow<Aftermath, Errand> {
        match errand {
            Errand::Arrive { ticks } => {
                let (outset, game) = (Outset { was_over: false, ..self.outset(table) }, &mut table.game);
                let (tick, wait) =
                    (game.world().tick, Command::Wait { ticks: ticks.min(work::longest_wait(game.rules())) });
                Continue(Errand::CatchUp {
                    outset,
                    left_at: game.play_as(outset.actor, &wait).ok().map(|()| tick),
                })
            }
            Errand::CatchUp { outset, left_at } => Break(self.end_arrival(table, outset, left_at, settings)),
            Errand::Do { outset, fighters, mut rest } => {
                match self.give_next(&mut table.game, &mut rest, outset.actor) {
                    Ok(()) => Continue(Errand::Do { outset, fighters, rest }),
                    Err(stop) => {
                        Break(self.end_deed(table, outset, stop, fighters.map(|both| *both), settings))
                    }
                }
            }
        }
    }

    fn give_next(&self, game: &mut Game, rest: &mut Deed, actor: PlayerId) -> Result<(), Stop> {
        let command = match rest {
            Deed::Commands(commands) if commands.is_empty() => return Err(Stop::Done),
            Deed::Commands(commands) => commands.remove(0),
            Deed::Routine(routine) => {
                let view = game.seat_view(actor).map_err(|_| Stop::Done)?;
                let command = routine.next(&view)?;
                if self.acting_seat(game) != actor || !(view.may_act() || view.is_over()) {
                    return Err(Stop::TurnPassed);
                }
                command
            }
        };
        game.play_as(actor, &command).map_err(Stop::Refused)
    }
}
