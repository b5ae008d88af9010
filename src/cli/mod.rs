//! The command line: its subcommands, and what they share.

mod bots;
mod career;
mod completions;
mod environment;
mod friends;
mod journal;
#[cfg(any(test, not(feature = "serve")))]
mod no_serve;
mod output;
mod play;
mod replay;
mod rules;
mod run;
mod saves;
mod score;
#[cfg(feature = "serve")]
mod serve;
mod simulate;
mod verify;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

#[cfg(not(feature = "serve"))]
use no_serve as serve;
use output::{Failure, Outcome};
use play::Launcher;

use crate::game::Game;
use crate::session;
use crate::store::files::shown;
use crate::store::rules_file::{self, Base};
use crate::store::{Opened, Warning, match_file};
use crate::text::Text;

#[derive(Parser)]
#[command(
    name = "robot-arena",
    version,
    about,
    max_term_width = 100,
    after_help = "\
Examples:
  robot-arena                            the title screen
  robot-arena new --seed tuesday         a Classic week that a friend can play too
  robot-arena career                     build robots, and play a match each night
  robot-arena --plain                    the same game for a screen reader
  robot-arena replay game-1              watch a saved game
  robot-arena rules print > mine.toml    start a mod

SAVE is a path or a slot name. ROBOT_ARENA_HOME moves the saves and settings to another folder."
)]
struct Cli {
    /// Play or watch as prompts and plain lines, for screen readers
    #[arg(long, global = true)]
    plain: bool,
    #[command(subcommand)]
    command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    New(play::NewArgs),
    Career(play::CareerArgs),
    Exhibition(friends::ExhibitionArgs),
    Stable(friends::StableArgs),
    Load(play::LoadArgs),
    Replay(replay::Args),
    Verify(verify::Args),
    Run(run::Args),
    Score(score::Args),
    Simulate(simulate::Args),
    Rules(rules::Args),
    Saves(saves::Args),
    Serve(serve::Args),
    Completions(completions::Args),
}

fn dispatch(cli: Cli) -> Outcome {
    match cli.command {
        None => Launcher::new(cli.plain)?.title(),
        Some(Subcommand::New(args)) => Launcher::new(cli.plain)?.start(args),
        Some(Subcommand::Career(args)) => Launcher::new(cli.plain)?.start_career(args),
        Some(Subcommand::Exhibition(args)) => Launcher::new(cli.plain)?.start_exhibition(args),
        Some(Subcommand::Stable(args)) => friends::print_code(&args),
        Some(Subcommand::Load(args)) => Launcher::new(cli.plain)?.load(&args),
        Some(Subcommand::Replay(args)) if !args.prints() => Launcher::new(cli.plain)?.replay(&args),
        Some(Subcommand::Replay(args)) => replay::run(&args),
        Some(Subcommand::Verify(args)) => verify::run(&args),
        Some(Subcommand::Run(args)) => run::run(&args),
        Some(Subcommand::Score(args)) => score::run(&args),
        Some(Subcommand::Simulate(args)) => simulate::run(&args),
        Some(Subcommand::Rules(args)) => rules::run(args),
        Some(Subcommand::Saves(args)) => saves::run(&args),
        Some(Subcommand::Serve(args)) => serve::run(args),
        Some(Subcommand::Completions(args)) => completions::run(&args),
    }
}

/// The whole of the `robot-arena` program.
pub fn run_command_line() -> ExitCode {
    // Uncaught, a write beyond `ulimit -f` kills the program. Caught, it fails as on a full disk.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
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
    environment::home().map_or_else(|_| save.to_owned(), |home| home.resolve(save))
}

/// For the subcommands that need a whole game.
fn refuse_a_match_file(path: &Path) -> Outcome {
    if match_file::is_one(path) {
        let path = shown(path);
        return Err(Failure::new(format_args!(
            "{path} is one match, and no save. Watch it with `robot-arena replay`."
        )));
    }
    Ok(())
}

/// Plays on under a file's rules, which are laid over those of the game's own mode.
fn adopt(game: &mut Game, file: &Path) -> Outcome {
    let is_career = game.rules().career.is_some();
    let rules = rules_file::load_over(Base::career_if(is_career), Some(file))?;
    if rules.career.is_some() && !is_career {
        return Err(Failure::new(format_args!(
            "{} holds a Career's rules, which a Classic game cannot adopt. Start one with `robot-arena career --rules`.",
            shown(file)
        )));
    }
    Ok(game.adopt_rules(rules)?)
}

/// With the parser's own words, which a program's author may need.
fn warn(warning: &Warning) {
    let cause = match warning {
        Warning::FromBackup(damage) | Warning::Shortened { damage, .. } => format!(" ({})", damage.detail()),
        _ => String::new(),
    };
    output::note(format_args!("warning: {}{cause}", session::warning(warning, &Text::english())));
}

/// Takes the game out, first saying all that was amiss with its save.
fn announced(opened: Opened) -> Game {
    opened.warnings.iter().for_each(warn);
    opened.game
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + std::str::FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&choice| choice.into())).try_map(|word| word.parse())
}
