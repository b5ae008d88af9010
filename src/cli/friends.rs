//! `stable`, and the arguments of `exhibition`.

use std::path::PathBuf;

use super::environment;
use super::output::{Failure, Outcome, print_line};
use crate::domain::career::exhibition::Side;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::Rules;
use crate::session::Surroundings;
use crate::session::friends::{self, explain_stable, find_stable, latest_career};
use crate::store::settings::Settings;
use crate::store::stable_file::{self, StableError};
use crate::store::{Home, stable_code};
use crate::text::{Text, say};

/// Print the code of a Career's stable, for a friend to play against
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena stable
  robot-arena stable game-3 > ada.txt")]
pub struct StableArgs {
    /// A path or a slot name [default: your latest Career]
    save: Option<PathBuf>,
    /// The name that your friend will see [default: yours in that Career]
    #[arg(long)]
    name: Option<Name>,
}

/// Play one match: against a friend's stable, or with a friend at this keyboard
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena exhibition --name Ada --friend Bo    draft in turn, then fight
  robot-arena exhibition bo.txt                    your latest Career's stable against Bo's
  robot-arena exhibition bo.txt --together         the same, and Bo makes Bo's picks

A STABLE is a code from `robot-arena stable`, a file that holds one, or a Career's save.")]
pub struct ExhibitionArgs {
    /// Your friend's; without one, the two of you draft
    #[arg(value_name = "STABLE")]
    theirs: Option<String>,
    /// Your own [default: your latest Career's, else a borrowed one as strong as theirs]
    #[arg(long, value_name = "STABLE", requires = "theirs")]
    mine: Option<String>,
    /// Borrow a stable as strong as theirs, though you have a Career
    #[arg(long, requires = "theirs", conflicts_with = "mine")]
    borrow: bool,
    /// Your friend is here, and picks for their stable in place of the computer
    #[arg(long)]
    together: bool,
    /// Give the weaker stable the form that evens the odds
    #[arg(long, requires = "theirs")]
    handicap: bool,
    /// Your name in the match [default: your stable's, else the last one used]
    #[arg(long)]
    name: Option<Name>,
    /// Your friend's name [default: their stable's]
    #[arg(long, value_name = "NAME")]
    friend: Option<Name>,
    /// Any 64-bit number or any word [default: a fresh one]
    #[arg(long, allow_negative_numbers = true)]
    pub seed: Option<Seed>,
    /// A rules file, holding the keys that differ from `rules print --career`
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// A new file or slot to save in [default: a fresh slot]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

fn failure(error: StableError) -> Failure {
    Failure::new(explain_stable(&error, &Text::english()))
}

pub fn stable_of(argument: &str, home: &Home, rules: &Rules) -> Result<SharedStable, Failure> {
    find_stable(argument, home, rules).map_err(failure)
}

pub fn print_code(args: &StableArgs) -> Outcome {
    let home = environment::home()?;
    let path =
        args.save.as_deref().map(|save| home.resolve(save)).or_else(|| Some(latest_career(&home)?.path));
    let path = path.ok_or_else(|| Failure::new(say!(Text::english(), "stable-none")))?;
    let mut stable = stable_file::of_save(&path).map_err(failure)?;
    stable.owner = args.name.clone().unwrap_or(stable.owner);
    print_line(stable_code::write(&stable))
}

impl ExhibitionArgs {
    pub fn sides(
        &self,
        surroundings: &Surroundings,
        settings: &Settings,
        rules: &Rules,
    ) -> Result<[Side; 2], Failure> {
        let (home, name) = (&surroundings.home, surroundings.usual_name(settings));
        let mut sides = match &self.theirs {
            None => friends::drafters([name, friends::second_name(&surroundings.text(settings))]),
            Some(theirs) => {
                let theirs = stable_of(theirs, home, rules)?;
                let own = self.own_stable(home, rules)?;
                friends::challenge(name, own, theirs, self.together)
            }
        };
        for (side, chosen) in sides.iter_mut().zip([&self.name, &self.friend]) {
            if let Some(name) = chosen {
                side.name = name.clone();
            }
        }
        Ok(friends::evened_if(self.handicap, sides, rules))
    }

    /// What to say if the player is lent a stable without having asked for one.
    pub fn loan_notice(&self, [own, _]: &[Side; 2], text: &Text) -> Option<String> {
        (self.theirs.is_some() && !self.borrow && own.stable.is_none()).then(|| say!(text, "stable-lent"))
    }

    fn own_stable(&self, home: &Home, rules: &Rules) -> Result<Option<SharedStable>, Failure> {
        if let Some(mine) = &self.mine {
            return stable_of(mine, home, rules).map(Some);
        }
        let latest = latest_career(home).filter(|_| !self.borrow);
        latest.map(|slot| stable_file::read(&slot.path, rules).map_err(failure)).transpose()
    }
}
