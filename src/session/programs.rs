//! The seats that programs play in a person's game.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::domain::ids::Name;
use crate::domain::seats::Controller;
use crate::game::Game;
use crate::protocol::bot::{Bot, BotCommand};
use crate::protocol::fault::{Cause, Fault};
use crate::rivals::Strategy;
use crate::text::{Text, say};

/// A save never starts a program, so without a bot a built-in rival takes the turns of one.
#[derive(Default)]
pub struct Programs {
    bot: Option<Bot>,
    /// Until the player has been told.
    stopped: Option<StoppedBot>,
    farewell: Arc<Farewell>,
}

/// A bot takes its leave of a finished game on a thread of its own. Whoever holds this last waits for that.
#[derive(Default)]
pub struct Farewell(OnceLock<JoinHandle<()>>);

impl Drop for Farewell {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Programs {
    pub fn with(bot: Option<Bot>) -> Self {
        Self { bot, ..Self::default() }
    }

    /// That of the bot, while it is playing.
    pub fn command(&self) -> Option<&BotCommand> {
        self.bot.as_ref().map(|bot| &bot.terms().command)
    }

    pub fn farewell(&self) -> Arc<Farewell> {
        Arc::clone(&self.farewell)
    }

    pub fn take_stopped(&mut self) -> Option<StoppedBot> {
        self.stopped.take()
    }

    /// Plays their turns, and says whether all are over. It waits for the bot no longer than until `deadline`.
    pub fn play(&mut self, game: &mut Game, deadline: Instant) -> bool {
        while let Some(awaited) = game.awaited()
            && awaited.controller == Controller::Program
            && awaited.player != game.host()
        {
            match &mut self.bot {
                Some(_) if Instant::now() >= deadline => return false,
                Some(bot) => {
                    let Err(fault) = bot.play_on(game) else { continue };
                    self.stopped = Some(StoppedBot { name: bot.terms().command.name(), fault });
                    self.bot = None;
                }
                None => {
                    let Ok(()) = game.play_turn(Strategy::Rival) else { break };
                }
            }
        }
        if game.is_over() {
            self.dismiss(game);
        }
        true
    }

    fn dismiss(&mut self, game: &Game) {
        let Some((bot, seat)) = self.bot.take().zip(game.program_seat()) else { return };
        let mut game = game.clone();
        // Without a thread the bot is dropped, which ends it.
        if let Ok(thread) = thread::Builder::new().spawn(move || bot.dismiss(&mut game, seat, || false)) {
            self.farewell.0.get_or_init(|| thread);
        }
    }
}

#[derive(Debug)]
pub struct StoppedBot {
    name: Name,
    fault: Fault,
}

impl StoppedBot {
    pub fn describe(&self, text: &Text) -> String {
        let Fault { cause, stray } = &self.fault;
        let number = match cause {
            Cause::Exited(number) | Cause::Killed(number) => number.to_string(),
            _ => String::new(),
        };
        let stopped =
            say!(text, "bot-stopped", name = self.name, fault = <&str>::from(cause), number = number);
        match stray {
            Some(stray) => format!("{stopped} {}", say!(text, "bot-stray-line", line = stray.line)),
            None => stopped,
        }
    }
}
