//! The options that seat an outside program. Nothing else ever starts one.

use std::time::Duration;

use super::output::Failure;
use crate::protocol::bot::{Bot, BotCommand, Terms};

const MOST_SECONDS: f64 = 3600.0;

#[derive(clap::Args)]
pub struct PatienceArg {
    /// How long a bot may take over one turn [default: 10]
    #[arg(long, value_name = "S", requires = "bot", allow_negative_numbers = true, value_parser = seconds)]
    bot_seconds: Option<Duration>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=MOST_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("write a number from 0.1 to {MOST_SECONDS}"))
}

impl PatienceArg {
    pub fn start(&self, command: &BotCommand, shows_stderr: bool) -> Result<Bot, Failure> {
        let patience = self.bot_seconds.unwrap_or(Duration::from_secs(10));
        Bot::start(Terms { command: command.clone(), patience, shows_stderr })
            .map_err(|fault| Failure::new(format_args!("the bot `{command}` {fault}")))
    }
}

#[derive(clap::Args)]
pub struct RivalArgs {
    /// Let this program play one of your rivals, as in "python3 bot.py"; the game is then unranked
    #[arg(long, value_name = "COMMAND")]
    bot: Option<BotCommand>,
    #[command(flatten)]
    patience: PatienceArg,
}

impl RivalArgs {
    pub fn is_given(&self) -> bool {
        self.bot.is_some()
    }

    pub fn start(&self) -> Result<Option<Bot>, Failure> {
        self.bot.as_ref().map(|command| self.patience.start(command, false)).transpose()
    }
}
