//! An arrival or a move that is under way. Either is set aside while a bot thinks, so that a front end never waits.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::aftermath::{Aftermath, Fighters};
use super::career::ring::foregone_pick;
use super::player_move::PlayerMove;
use super::routine::Stop;
use super::table::Table;
use super::{Session, StartPoint};
use crate::domain::command::Command;
use crate::domain::decide::work;
use crate::domain::ids::PlayerId;
use crate::domain::time::Tick;
use crate::game::Game;
use crate::store::settings::Settings;
use crate::text::{Text, say};

/// How long one call waits for a bot. A quick one is done by then, and is never seen to think.
const LONGEST_WAIT: Duration = Duration::from_millis(40);

/// What is left to do once the programs have had their turns.
pub(super) enum Pending {
    /// So many ticks passed while the game was closed.
    Arrive { ticks: u32 },
    /// `left_at` is where the game stood, if it has let any of them pass.
    CatchUp { start_point: StartPoint, left_at: Option<Tick> },
    /// `rest` is what has not been given yet.
    Do { start_point: StartPoint, fighters: Option<Box<Fighters>>, rest: PlayerMove },
}

impl Session {
    /// Goes on with an arrival or a move that gave no aftermath, because a bot was thinking. Until this gives one,
    /// the session may only be looked at or closed.
    pub fn go_on(&mut self, settings: &mut Settings) -> Option<Aftermath> {
        self.at_table(|session, table| session.go_on_at(table, settings))
    }

    pub(super) fn go_on_at(&mut self, table: &mut Table, settings: &mut Settings) -> Option<Aftermath> {
        let mut pending = self.underway.take()?;
        let deadline = Instant::now() + LONGEST_WAIT;
        while table.programs.play(&mut table.game, deadline) {
            pending = match self.advance(table, pending, settings) {
                Continue(rest) => rest,
                Break(aftermath) => return Some(aftermath),
            };
        }
        table.publish(self.listener.as_ref());
        self.underway = Some(pending);
        None
    }

    /// Says which bot the sitting is waiting for.
    pub fn thinker(&self, text: &Text) -> Option<String> {
        self.underway.as_ref()?;
        Some(say!(text, "bot-thinking", name = self.table.lock().programs.command()?.name()))
    }

    /// Gives one command, or ends what is pending.
    fn advance(
        &mut self,
        table: &mut Table,
        pending: Pending,
        settings: &mut Settings,
    ) -> ControlFlow<Aftermath, Pending> {
        match pending {
            Pending::Arrive { ticks } => {
                let (start_point, game) =
                    (StartPoint { was_over: false, ..self.start_point(table) }, &mut table.game);
                let (tick, wait) =
                    (game.world().tick, Command::Wait { ticks: ticks.min(work::longest_wait(game.rules())) });
                Continue(Pending::CatchUp {
                    start_point,
                    left_at: game.play_as(start_point.actor, &wait).ok().map(|()| tick),
                })
            }
            Pending::CatchUp { start_point, left_at } => {
                Break(self.end_arrival(table, start_point, left_at, settings))
            }
            Pending::Do { start_point, fighters, mut rest } => {
                match self.give_next(&mut table.game, &mut rest, start_point.actor) {
                    Ok(()) => Continue(Pending::Do { start_point, fighters, rest }),
                    Err(stop) => {
                        Break(self.end_move(table, start_point, stop, fighters.map(|both| *both), settings))
                    }
                }
            }
        }
    }

    fn give_next(&self, game: &mut Game, rest: &mut PlayerMove, actor: PlayerId) -> Result<(), Stop> {
        let command = match rest {
            PlayerMove::Commands(commands) if commands.is_empty() => {
                game.seat_view(actor).ok().as_ref().and_then(foregone_pick).ok_or(Stop::Done)?
            }
            PlayerMove::Commands(commands) => commands.remove(0),
            PlayerMove::Routine(routine) => {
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
