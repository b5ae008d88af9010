//! `score`: a tournament's table from a log of attempts, by the game's own scoring engine.

mod contestants;
mod editions;
mod log;
mod numerals;
mod sheet;
mod standings;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};

use compact_str::{ToCompactString, format_compact};
use rayon::prelude::*;
use serde::Serialize;

use contestants::LeftOut;
use editions::{Calendar, ScoringRules};
use log::{Form, Line};
use standings::Standing;

use super::output::{Align, Failure, Outcome, note, to_stdout, write_table};
use crate::domain::ids::{RuleSetId, TournamentId};
use crate::domain::rules::Scoring;
use crate::domain::time::Day;
use crate::lab::threads;
use crate::store::StoreErrorKind;
use crate::store::files::{MIB, TextReader, shown};

const MOST_LOG_BYTES: u64 = 1024 * MIB;
const BYTES_IN_A_PIECE: u64 = 2 * MIB;

/// Work out a tournament's table from a log of attempts
#[derive(clap::Args)]
#[command(after_help = r#"A line of the log:
  {"id":"a1","player":"ada","day":1,"second":310,"bet":"2.00","win":"40.00","maker":"Acme"}

Examples:
  robot-arena score attempts.jsonl --tournament league
  robot-arena replay game-1 --attempts | robot-arena score - --tournament cup --day 7"#)]
pub struct Args {
    /// The log: JSON lines, a JSON array or CSV; - reads stdin
    attempts: PathBuf,
    /// The tournament's id or name, such as cup
    #[arg(long, value_name = "ID")]
    tournament: TournamentId,
    /// Score the edition that holds this day
    #[arg(long, value_name = "N")]
    day: Option<u32>,
    /// A rules file, or a save whose editions are scored under the rules they opened with
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Print the table as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    standings: &'a [Standing<'a>],
    tournament: TournamentId,
    rule_set_id: RuleSetId,
    /// How many attempts were left out, by cause.
    left_out: BTreeMap<&'static str, usize>,
}

pub fn run(args: &Args) -> Outcome {
    threads::pool(None)?.install(|| score(args))
}

fn score(args: &Args) -> Outcome {
    let calendar = Calendar::read(args.rules.as_deref(), args.tournament)?;
    let in_the_log = |problem| Failure::new(format_args!("{}, {problem}", shown(&args.attempts)));
    let mut batches = read_log(&args.attempts)?;
    batches
        .par_iter_mut()
        .for_each(|batch| batch.iter_mut().for_each(|line| calendar.respell(&mut line.attempt)));
    let lines = log::distinct(&batches).map_err(in_the_log)?;
    let (lines, strays): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| calendar.knows(line));
    let (settings, lines) = calendar.pick_edition(lines, args.day.map(Day))?;
    warn_of_other_rules(&settings, &lines);
    if lines.is_empty() {
        note(format_args!("note: the log holds no attempts of this edition of `{}`.", calendar.id));
    }
    let (standings, mut left_out) = standings::rank(&settings, &lines).map_err(in_the_log)?;
    for line in strays {
        left_out.entry(LeftOut::UnknownTournament).or_default().push(line.number);
    }
    left_out.iter().for_each(|(cause, lines)| tell_of(*cause, lines));
    let report = Report {
        standings: &standings,
        tournament: calendar.id,
        rule_set_id: settings.table.rule_set_id(),
        left_out: left_out.iter().map(|(cause, lines)| (cause.into(), lines.len())).collect(),
    };
    to_stdout(|out| {
        if args.json {
            serde_json::to_writer(&mut *out, &report)?;
            return Ok(out.write_all(b"\n")?);
        }
        write_text(out, &settings, &report)
    })
}

fn read_log(path: &Path) -> Result<Vec<Vec<Line>>, Failure> {
    let (mut reader, mut batches) = (open_log(path)?, Vec::new());
    let mut known_form = None;
    while let Some((first_number, mut text)) = reader.read_lines(BYTES_IN_A_PIECE)? {
        known_form = known_form.or_else(|| Form::of(&text));
        let Some(form) = known_form else { continue };
        while form != Form::Lines
            && let Some((_, more)) = reader.read_lines(BYTES_IN_A_PIECE)?
        {
            text.push_str(&more);
        }
        let parsed = form.parse(first_number, &text);
        batches.extend(parsed.map_err(|fault| Failure::new(format_args!("{}, {fault}", shown(path))))?);
    }
    Ok(batches)
}

fn open_log(path: &Path) -> Result<TextReader<'_>, Failure> {
    if path == Path::new("-") {
        return Ok(TextReader::standard_input(MOST_LOG_BYTES));
    }
    TextReader::open(path, MOST_LOG_BYTES).map_err(|error| match error.kind() {
        StoreErrorKind::Missing => Failure::new(format_args!(
            "{} does not exist. Check the name; `robot-arena replay SAVE --attempts` writes a log.",
            shown(path)
        )),
        _ => error.into(),
    })
}

fn warn_of_other_rules(settings: &ScoringRules, lines: &[&Line]) {
    let ours = [settings.attempts, settings.table].map(|rules| rules.rule_set_id());
    let theirs = lines.iter().filter_map(|line| line.rule_set_id.as_deref());
    let others: BTreeSet<_> = theirs.filter(|id| ours.iter().all(|our| our.as_str() != *id)).collect();
    if let Some(other) = others.first() {
        note(format_args!(
            "warning: the log has attempts made under rule_set_id {other}, and these rules are {}. \
             For the table that the game paid out on, give its save as --rules.",
            ours[0]
        ));
    }
}

fn tell_of(cause: LeftOut, lines: &[usize]) {
    const MOST_NAMED: usize = 10;
    let named: Vec<_> = lines.iter().take(MOST_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > MOST_NAMED { " and more" } else { "" };
    let (count, named) = (lines.len(), named.join(", "));
    let s = if count == 1 { "" } else { "s" };
    note(format_args!("note: left out {count} attempt{s} {cause}: line{s} {named}{more}."));
}

fn write_text(out: &mut dyn Write, settings: &ScoringRules, report: &Report) -> Outcome {
    let who = if settings.table.scoring == Scoring::Team { "Team" } else { "Player" };
    let row = |standing: &Standing| {
        [
            standing.rank.to_compact_string(),
            standing.player.clone(),
            standing.score.0.to_compact_string(),
            standing.counted.to_compact_string(),
            standing.prize.map(|prize| format_compact!("${prize}")).unwrap_or_default(),
            standing.tie_break.map_or("", Into::into).into(),
        ]
    };
    let columns = [
        ("Rank", Align::Right),
        (who, Align::Left),
        ("Score", Align::Right),
        ("Counted", Align::Right),
        ("Prize", Align::Right),
        ("Tie-break", Align::Left),
    ];
    writeln!(out, "{} (rule set {})", settings.table.name, report.rule_set_id)?;
    Ok(write_table(out, columns, &Vec::from_iter(report.standings.iter().map(row)))?)
}
