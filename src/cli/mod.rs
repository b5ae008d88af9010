//! The command line: one file a subcommand, each with its `Args` and its `run`.

mod completions;
mod output;
mod rules;
mod saves;
mod simulate;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use output::{Failure, Outcome};

use crate::store::Home;

#[derive(Parser)]
#[command(
    name = "robot-arena",
    version,
    about,
    max_term_width = 100,
    after_help = "\
Examples:
  robot-arena                            the title screen
  robot-arena new --seed tuesday         a season that a friend can play too
  robot-arena replay game-1              watch a saved game
  robot-arena rules print > mine.toml    start a mod

SAVE is a path or a slot name. ROBOT_ARENA_HOME moves the saves and settings to another folder."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    Simulate(simulate::Args),
    Rules(rules::Args),
    Saves(saves::Args),
    Completions(completions::Args),
}

fn dispatch(cli: Cli) -> Outcome {
    match cli.command {
        None => Ok(Cli::command().print_help()?),
        Some(Subcommand::Simulate(args)) => simulate::run(&args),
        Some(Subcommand::Rules(args)) => rules::run(args),
        Some(Subcommand::Saves(args)) => saves::run(&args),
        Some(Subcommand::Completions(args)) => completions::run(&args),
    }
}

/// The whole of the `robot-arena` program.
pub fn run_command_line() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        // Clap quotes the argument at fault, so its message goes through our filter too.
        Err(error) if error.use_stderr() => Err(Failure::Usage(error.to_string())),
        Err(help) => help.print().map_err(Failure::from),
    };
    output::conclude(outcome)
}

/// The file that a `SAVE` argument means.
fn save_path(save: &Path) -> PathBuf {
    Home::locate().map_or_else(|_| save.to_owned(), |home| home.resolve(save))
}
