//! `simulate`.

mod career;
mod classic;
mod league;
mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{self, SIGINT};

use super::bots::PatienceArg;
use super::output::{Failure, Outcome, note, to_stdout};
use crate::domain::ids::Seed;
use crate::domain::rules::{Difficulty, Rules};
use crate::lab::threads;
use crate::lab::{Lab, balance};
use crate::protocol::bot::{Bot, BotCommand};
use crate::rivals::Strategy;
use crate::store::files::shown;
use crate::store::rules_file::{self, Base};
use career::CareerArgs;
use report::Findings;

const SEASONS: u64 = 1000;
const MOST_SEASONS: u64 = 10_000_000;
const MOST_THREADS: u64 = 256;
#[cfg(unix)]
const ENDINGS: &[i32] = &[consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDINGS: &[i32] = &[consts::SIGTERM];

/// Play many seasons with a scripted strategy, and report on the balance
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena simulate --strategy market --seasons 2000
  robot-arena simulate --against mine.toml     what a mod changes
  robot-arena simulate --balance               every strategy, and the targets
  robot-arena simulate --bot \"python3 mine.py\" --bot ./yours --seasons 100
  robot-arena simulate --career --strategy expert --level 3 --careers 500
  robot-arena simulate --career --seasons 2000 --division 3 --without market

Ctrl-C prints the results so far.")]
pub struct Args {
    /// How many seasons to play [default: 1000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| count(text, MOST_SEASONS))]
    seasons: Option<u64>,
    /// The first season's seed; the others count up from it
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
    /// Who takes the player's seat [default: all-rounder; in a Career, simple]
    #[arg(long, value_name = "X", ignore_case = true)]
    strategy: Option<Strategy>,
    /// Give the seat to this program, which speaks the protocol of `run`; repeat it to seat several
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["strategy", "against", "balance", "without", "favour", "ranking"])]
    bot: Vec<BotCommand>,
    #[command(flatten)]
    patience: PatienceArg,
    /// A rules file to play under
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// A second rules file, to compare on the same seeds
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// How well the rivals play: easy, normal, hard or expert [default: as in the rules]
    #[arg(long, value_name = "D", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// Play every strategy, and judge the balance targets
    #[arg(long, conflicts_with_all = ["strategy", "against", "difficulty"])]
    balance: bool,
    /// How many threads to play on; the report does not depend on it [default: one a core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| count(text, MOST_THREADS))]
    threads: Option<u64>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    career: CareerArgs,
}

fn count(text: &str, most: u64) -> Result<u64, String> {
    let count = text.parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| format!("write a whole number from 1 to {most}"))
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    text.to_lowercase().parse().map_err(|_| "write easy, normal, hard or expert")
}

/// The strategies and the report are about net worth, which does not decide a Career.
fn classic_rules(file: Option<&Path>, difficulty: Option<Difficulty>) -> Result<Arc<Rules>, Failure> {
    let rules = rules_file::load(file, None, difficulty)?;
    if let Some(file) = file.filter(|_| rules.career.is_some()) {
        return Err(Failure::new(format_args!(
            "{} holds a Career's rules, not Classic's; add --career to simulate them.",
            shown(file)
        )));
    }
    Ok(Arc::new(rules))
}

pub fn run(args: &Args) -> Outcome {
    if args.career.career { run_careers(args) } else { run_classic(args) }
}

fn run_classic(args: &Args) -> Outcome {
    let strategy = args.strategy.unwrap_or(Strategy::AllRounder);
    if !strategy.is_for_classic() {
        return Err(Failure::new(format_args!("`{strategy}` plays a Career; add --career")));
    }
    let load = |file: Option<&PathBuf>| classic_rules(file.map(AsRef::as_ref), args.difficulty);
    let rules = load(args.rules.as_ref())?;
    let against = args.against.as_ref().map(|file| load(Some(file))).transpose()?;
    let seasons = args.seasons.unwrap_or(SEASONS);
    let runs = if args.balance { balance::runs().count() as u64 } else { 1 + u64::from(against.is_some()) };

    in_the_lab(args, seasons, &progress_bar(runs * seasons, "season"), |lab| {
        Ok(match (args.bot.as_slice(), against) {
            ([], _) if args.balance => Box::new(lab.balance(&rules)?),
            ([], Some(against)) => Box::new(lab.compare([&rules, &against], strategy)?),
            ([], None) => Box::new(lab.simulate(&rules, strategy)?),
            ([only], _) => Box::new(lab.simulate_a_bot(&rules, args.start(only)?)?),
            _ => Box::new(lab.league(&rules, args.start_all()?)?),
        })
    })
}

fn run_careers(args: &Args) -> Outcome {
    let approach = args.career.approach(args.strategy)?;
    let (count, options) = args.career.runs(args.seasons)?;
    let rules = Arc::new(rules_file::load_over(Base::Career, args.rules.as_deref())?);

    in_the_lab(args, count, &progress_bar(count, career::unit(options.only_division)), |lab| {
        Ok(match args.bot.as_slice() {
            [] => Box::new(lab.careers(&rules, options, approach)?),
            [only] => Box::new(lab.careers_of_a_bot(&rules, options, args.start(only)?)?),
            _ => Box::new(lab.league(&career::league_rules(&rules, options)?, args.start_all()?)?),
        })
    })
}

impl Args {
    fn start(&self, command: &BotCommand) -> Result<Bot, Failure> {
        self.patience.start(command, true)
    }

    fn start_all(&self) -> Result<Vec<Bot>, Failure> {
        self.bot.iter().map(|command| self.start(command)).collect()
    }
}

/// Sets up the threads and Ctrl-C for work on so many seeds, and prints what it finds.
fn in_the_lab(
    args: &Args,
    seeds: u64,
    bar: &ProgressBar,
    work: impl FnOnce(&Lab) -> Result<Box<dyn Findings>, Failure>,
) -> Outcome {
    let pool = threads::pool(args.threads.map(|count| count as usize))
        .map_err(|why| Failure::new(format!("the threads would not start ({why}); lower --threads")))?;
    let stop = Arc::new(AtomicBool::new(false));
    // A second Ctrl-C does not wait for the turns that are under way, unless it would leave a bot running.
    if args.bot.is_empty() {
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&stop))?;
    }
    signal_hook::flag::register(SIGINT, Arc::clone(&stop))?;
    // Bots are out of the signal's reach, and end only if the lab does so in order.
    for &signal in ENDINGS.iter().filter(|_| !args.bot.is_empty()) {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    let lab = Lab { seed: &args.seed, seasons: seeds, pool: &pool, stop: &stop, on_season: &|| bar.inc(1) };
    let findings = work(&lab)?;
    bar.finish_and_clear();
    let Some(title) = findings.title().filter(|title| title.count > 0) else {
        return Err(Failure::new("interrupted before any season had ended, so there is nothing to report"));
    };
    if stop.load(Ordering::Relaxed) {
        note("Interrupted. These are the results so far.");
    }
    to_stdout(|out| {
        if args.json {
            return Ok(writeln!(out, "{}", findings.json())?);
        }
        writeln!(out, "{title}\n")?;
        Ok(findings.write_tables(out)?)
    })
}

/// Drawn on stderr, and only if that is a terminal.
fn progress_bar(count: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}s, {eta} left");
    ProgressBar::new(count)
        .with_message(unit)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
