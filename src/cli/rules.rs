//! `rules print` and `rules check`.

use std::path::{Path, PathBuf};

use super::output::{Outcome, to_stdout};
use crate::lab::money_loops;
use crate::store::files::shown;
use crate::store::rules_file;

/// Print the rules, or check a rules file
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena rules print > mine.toml
  robot-arena rules check mine.toml")]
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
    },
    /// Report a rules file's errors, and warn of rules that print money; silent if all is well
    Check {
        /// The rules file
        file: PathBuf,
    },
}

pub fn run(args: Args) -> Outcome {
    match args.action {
        Action::Print { rules } => {
            let text = rules_file::print(rules.as_deref())?;
            to_stdout(|out| Ok(out.write_all(text.as_bytes())?))
        }
        Action::Check { file } => check(&file),
    }
}

fn check(file: &Path) -> Outcome {
    let warnings = money_loops::warnings(&rules_file::load(Some(file), None, None)?);
    if warnings.is_empty() {
        return Ok(());
    }
    to_stdout(|out| {
        warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
        Ok(writeln!(out, "{}: the rules are valid, but they print money.", shown(file))?)
    })
}
