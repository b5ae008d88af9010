//! `rules print` and `rules check`.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, print, to_stdout};
use crate::lab::threads;
use crate::lab::warning::{self, Warning};
use crate::store::files::shown;
use crate::store::rules_file::{self, Base};

/// Print the rules, or check a rules file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena rules print > mine.toml
  robot-arena rules check mine.toml
  robot-arena rules print --career > my-career.toml")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print the full rules as commented TOML
    Print {
        /// Show this file's values in place of the built-in ones
        #[arg(long, value_name = "FILE")]
        rules: Option<PathBuf>,
        /// Print a Career's rules, with its gadgets and its town
        #[arg(long)]
        career: bool,
    },
    /// Report a rules file's errors, and warn of rules that print money or lead nowhere; silent if all is well
    Check {
        /// The rules file
        file: PathBuf,
        /// Check it as a Career's, even if it has no `career` table
        #[arg(long)]
        career: bool,
    },
}

pub fn run(args: Args) -> Outcome {
    match args.action {
        Action::Print { rules, career } => {
            print(rules_file::print(Base::career_if(career), rules.as_deref())?)
        }
        Action::Check { file, career } => check(Base::career_if(career), &file),
    }
}

fn check(base: Base, file: &Path) -> Outcome {
    let rules = rules_file::load_over(base, Some(file))?;
    if rules.career.is_some() {
        rules.check_seasons().map_err(|error| Failure::new(format_args!("{}: {error}", shown(file))))?;
    }
    let warnings = threads::pool(None)?.install(|| warning::warnings(&rules));
    if warnings.is_empty() {
        return Ok(());
    }
    let prints_money = warnings.iter().any(Warning::prints_money);
    let verdict = if prints_money { "they print money" } else { "may not do what you meant" };
    to_stdout(|out| {
        warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
        Ok(writeln!(out, "{}: the rules are valid, but {verdict}.", shown(file))?)
    })
}
