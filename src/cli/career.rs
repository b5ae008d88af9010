//! The options that several subcommands have for a Career.

use std::fmt::Display;
use std::str::FromStr;

use super::output::Failure;
use crate::domain::career::casting::CareerOptions;
use crate::domain::ids::{Level, SeasonNumber, StableId, TwistId};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::store::{self, Unread};

#[derive(clap::Args)]
pub struct StartArgs {
    /// The Career's level, from 1 to 5 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_level)]
    level: Option<Level>,
    /// The starting stable; an unknown one lists them all [default: old-firm]
    #[arg(long, value_name = "ID")]
    stable: Option<StableId>,
    /// The first season's twist, to try one out; an unknown one lists them all. The Career is then unranked
    #[arg(long, value_name = "ID")]
    twist: Option<TwistId>,
}

impl StartArgs {
    pub fn are_given(&self) -> bool {
        self.level.is_some() || self.stable.is_some() || self.twist.is_some()
    }

    /// A twist is looked for as it was typed, and then as a built-in one is spelt.
    pub fn options(&self, rules: &Rules) -> CareerOptions {
        let is_known = |id| rules.career.as_ref().is_some_and(|career| career.ladder.twist(id).is_some());
        CareerOptions {
            level: self.level,
            stable: self.stable.map(plainly),
            twist: self.twist.map(|typed| if is_known(typed) { typed } else { plainly(typed) }),
            ..CareerOptions::default()
        }
    }
}

/// Only the rules know the top level, so they refuse one that is too high.
pub fn parse_level(typed: &str) -> Result<Level, &'static str> {
    typed.parse().map(Level).map_err(|_| "a level is a small whole number, from 1 up")
}

/// Lets `old-firm` be typed `Old Firm`.
pub fn plainly<Id: Display + FromStr>(typed: Id) -> Id {
    typed.to_string().to_lowercase().replace([' ', '_'], "-").parse().unwrap_or(typed)
}

#[derive(clap::Args)]
pub struct SeasonArg {
    /// One season of a Career [default: its latest]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    season: Option<i64>,
}

impl SeasonArg {
    pub fn is_given(&self) -> bool {
        self.season.is_some()
    }

    /// The season that was asked for, if it is one before that of `game`.
    pub fn earlier(&self, game: &Game) -> Result<Option<Game>, Failure> {
        let latest = game.season().0;
        let Some(asked) = self.season.filter(|&asked| asked != i64::from(latest)) else { return Ok(None) };
        let Some(number) = (1..latest).find(|&number| i64::from(number) == asked) else {
            let known =
                if latest == 1 { "only season 1".to_owned() } else { format!("seasons 1 to {latest}") };
            return Err(Failure::new(format_args!("there is no season {asked}; this save has {known}")));
        };
        store::read_season(game, SeasonNumber(number)).map(Some).map_err(|Unread(cause)| {
            Failure::new(format_args!(
                "season {number} is lost or damaged: {cause}. The Career can still be played; an older copy of its save may have the season."
            ))
        })
    }

    pub fn of(&self, game: Game) -> Result<Game, Failure> {
        Ok(self.earlier(&game)?.unwrap_or(game))
    }
}
