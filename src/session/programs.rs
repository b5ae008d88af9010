//! The seats that programs play in a person's game.

use std::sync::atomic::AtomicBool;

use super::Session;
use crate::domain::ids::Name;
use crate::domain::seats::Controller;
use crate::protocol::bot::Bot;
use crate::protocol::fault::Fault;
use crate::rivals::Strategy;
use crate::text::{Text, say};

#[derive(Debug)]
pub struct StoppedBot {
    name: Name,
    fault: Fault,
}

impl StoppedBot {
    pub fn describe(&self, text: &Text) -> String {
        say!(text, "bot-stopped", name = self.name, fault = <&str>::from(&self.fault))
    }
}

impl Session {
    pub fn with_bot(mut self, bot: Option<Bot>) -> Self {
        self.bot = bot;
        self
    }

    /// A save never starts a program, so without a bot a built-in rival takes the turns of one.
    pub(super) fn let_programs_play(&mut self) {
        let uninterrupted = AtomicBool::new(false);
        while let Some(awaited) = self.game.awaited()
            && awaited.controller == Controller::Program
            && awaited.player != self.game.host()
        {
            if let Some(bot) = &mut self.bot {
                let Err(fault) = bot.take_turn(&mut self.game, &uninterrupted) else { continue };
                self.stopped_bot = Some(StoppedBot { name: bot.terms().command.name(), fault });
                self.bot = None;
            } else if self.game.play_turn(Strategy::Rival).is_err() {
                return;
            }
        }
        if let Some(seat) = self.game.program_seat().filter(|_| self.game.is_over())
            && let Some(bot) = self.bot.take()
        {
            bot.dismiss(&mut self.game, seat, &uninterrupted);
        }
    }
}
