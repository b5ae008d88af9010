//! `replay`: its arguments, and the game or the match that they ask for.

use std::path::PathBuf;

use super::career::SeasonArg;
use super::output::{Failure, Outcome, print, to_stdout};
use super::{announced, environment, journal, save_path};
use crate::domain::career::division::Stage;
use crate::domain::time::Day;
use crate::game::Game;
use crate::game::recorded::RecordedMatch;
use crate::game::replay::Replay;
use crate::session::open_settings;
use crate::store::{self, Opened, match_file};
use crate::tui;

/// Watch a saved game or a match file, or print its journal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena replay game-1
  robot-arena replay game-1 --text | less
  robot-arena replay game-1 --excel > game-1.csv
  robot-arena replay game-1 --attempts > attempts.jsonl
  robot-arena replay game-2 --match final --export > final.match
  robot-arena replay final.match --asciicast > final.cast")]
pub struct Args {
    /// A path or a slot name, or a match file
    save: PathBuf,
    #[command(flatten)]
    season: SeasonArg,
    /// Only one match of a Career: a night's number, `semi-final` or `final`
    #[arg(long = "match", value_name = "NIGHT", value_parser = stage_named)]
    stage: Option<Stage>,
    /// Print that match, or else the latest, as a file that a friend can watch
    #[arg(long, group = "form")]
    export: bool,
    /// Print that match, or else the latest, as an asciicast
    #[arg(long, group = "form")]
    asciicast: bool,
    /// Print a line for each thing that happened
    #[arg(long, group = "form")]
    text: bool,
    /// Print the steps as one JSON array
    #[arg(long, group = "form")]
    json: bool,
    /// Print a row for each step
    #[arg(long, group = "form")]
    csv: bool,
    /// Print the CSV as spreadsheets want it: with a byte order mark, CRLF and your region's separators
    #[arg(long, conflicts_with_all = ["text", "json", "attempts", "export", "asciicast"])]
    excel: bool,
    /// Print every tournament attempt, in the form that `score` reads
    #[arg(long, group = "form")]
    attempts: bool,
}

impl Args {
    /// Whether the journal is to be printed rather than watched.
    pub fn prints(&self) -> bool {
        self.text || self.json || self.csv || self.excel || self.attempts || self.export || self.asciicast
    }

    /// The season or the match that was asked for. `take` hears what was amiss with a save.
    pub fn game(&self, take: impl FnOnce(Opened) -> Game) -> Result<Game, Failure> {
        let game = self.whole_season(take)?;
        if self.stage.is_none() && !self.asciicast {
            return Ok(game);
        }
        self.match_in(&game).map(|(_, played)| played)
    }

    fn whole_season(&self, take: impl FnOnce(Opened) -> Game) -> Result<Game, Failure> {
        let path = save_path(&self.save);
        match match_file::is_one(&path) {
            true => Ok(match_file::read(&path)?),
            false => self.season.of(take(store::read(&path)?)),
        }
    }

    /// Its record, and the game that this gives.
    fn match_in(&self, game: &Game) -> Result<(RecordedMatch, Game), Failure> {
        // An exhibition or a match file has only one.
        let stage = self.stage.filter(|_| game.world().exhibition().is_none());
        let recorded = RecordedMatch::of(game, game.host(), stage).ok_or_else(|| {
            Failure::new("this season has no such finished match. `--season` chooses an earlier one, and Classic has none.")
        })?;
        let changed = || Failure::new("that match cannot be played again. `verify` says what was changed.");
        let played = recorded.play().ok_or_else(changed)?;
        Ok((recorded, played))
    }
}

fn stage_named(word: &str) -> Result<Stage, &'static str> {
    match word {
        "semi-final" => Ok(Stage::SemiFinals),
        "final" => Ok(Stage::Final),
        night => night
            .parse()
            .map(|day| Stage::Night(Day(day)))
            .map_err(|_| "give a night's number, semi-final or final"),
    }
}

pub fn replay_of(game: Game) -> Result<Replay, Failure> {
    Replay::new(game).map_err(|cause| {
        Failure::new(format_args!("the journal cannot be followed: {cause}. `verify` says where."))
    })
}

pub fn run(args: &Args) -> Outcome {
    if args.export {
        let (recorded, _) = args.match_in(&args.whole_season(announced)?)?;
        return print(match_file::text(&recorded));
    }
    let game = args.game(announced)?;
    if args.asciicast {
        let (replay, surroundings) = (replay_of(game)?, environment::surroundings()?);
        let (settings, _) = open_settings(&surroundings);
        return to_stdout(|out| Ok(tui::write_asciicast(replay, surroundings, settings, out)?));
    }
    let write = match args {
        Args { json: true, .. } => journal::write_json,
        Args { excel: true, .. } => journal::write_for_spreadsheets,
        Args { csv: true, .. } => journal::write_csv,
        Args { attempts: true, .. } => journal::write_attempts,
        _ => journal::write_text,
    };
    to_stdout(|out| write(&game, out))
}
