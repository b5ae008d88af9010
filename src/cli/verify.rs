//! `verify`: whether a save is what its seed, its rules and its commands give.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::Value;

use super::career::SeasonArg;
use super::output::{Failure, Outcome, print_line};
use super::save_path;
use crate::domain::json;
use crate::domain::turn::Turn;
use crate::game::Game;
use crate::game::verify::{Difference, Fault, verify};
use crate::store::{self, SeasonFault, Summary, Unread, Warning, files::shown};

/// Play a save again from its seed, and name the first step that differs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena verify game-1
  robot-arena verify from-a-friend.json && echo honest")]
pub struct Args {
    /// A path or a slot name
    save: PathBuf,
    #[command(flatten)]
    season: SeasonArg,
}

pub fn run(args: &Args) -> Outcome {
    let path = save_path(&args.save);
    super::refuse_a_match_file(&path)?;
    let store::Opened { game, summary, warnings } = store::read(&path)?;
    let name = shown(&path);
    if let Some(season) = args.season.earlier(&game)? {
        let name = format!("season {} of {name}", season.season());
        return check(&season, &name).and_then(|()| vouch_for(&season, &name));
    }
    // The last is the graver, where the backup is damaged too.
    for warning in warnings.iter().rev() {
        let (damage, rest) = match warning {
            Warning::FromBackup(damage) => (damage, "Its backup".to_owned()),
            Warning::Shortened { damage, steps } => (damage, format!("The game up to step {steps}")),
            _ => {
                super::warn(warning);
                continue;
            }
        };
        let verdict = if verify(&game).is_ok() { "verifies" } else { "opens, but does not verify" };
        return Err(Failure::new(format_args!(
            "{} is damaged: {}. {rest} {verdict}; load the game to go on from that.",
            shown(damage.path()),
            damage.detail()
        )));
    }
    check(&game, &name)?;
    let true_summary = Summary::of(&game.host_view());
    if let Some(summary) = summary.filter(|summary| *summary != true_summary) {
        let difference = contrast("summary", &summary, &true_summary);
        return Err(Failure::new(format_args!(
            "{name} has a summary that its journal does not give: {difference}."
        )));
    }
    if args.season.is_given() || game.season().0 == 1 {
        return vouch_for(&game, &name);
    }
    if let Some((season, fault)) = store::check_earlier_seasons(&game).into_iter().next() {
        let cause = match fault {
            SeasonFault::Unread(Unread(cause)) => format!("cannot be read: {cause}"),
            SeasonFault::Differs => format!("does not: `--season {season}` says where it differs"),
            SeasonFault::NotFollowed => "did not leave the stables with which the next one starts".to_owned(),
        };
        return Err(Failure::new(format_args!(
            "the latest season of {name} verifies, but season {season} {cause}."
        )));
    }
    let seasons = game.season();
    print_line(format_args!("{name} verifies: all {seasons} seasons match, and each follows from the last."))
}

fn check(game: &Game, name: &str) -> Outcome {
    verify(game).map_err(|difference| Failure::new(format_args!("{name} {}", describe(game, &difference))))
}

fn vouch_for(game: &Game, name: &str) -> Outcome {
    print_line(format_args!("{name} verifies: all {} steps and the snapshot match.", game.steps_played()))
}

fn describe(game: &Game, difference: &Difference) -> String {
    match difference {
        Difference::NoStart => "does not hold its first steps, so it cannot be played from its seed.".into(),
        Difference::Roster => "starts from a roster that its seed does not give.".into(),
        Difference::Step { index, fault } => {
            let step = &game.journal()[*index];
            let command: &str = (&step.command).into();
            let cause = match fault {
                Fault::OutOfTurn(Turn::Over) => "the season was over".into(),
                Fault::OutOfTurn(Turn::House(_)) => "another step of the house was due".into(),
                Fault::OutOfTurn(Turn::Player(player)) => format!("it was the turn of player {player}"),
                Fault::Moment(at) => contrast("at", &step.at, at),
                Fault::Refused(refusal) => format!("the rules refuse it ({})", refusal.code()),
                Fault::Events(events) => contrast("events", &step.events, events),
                Fault::Draws(draws) => contrast("draws", &step.draws, draws),
            };
            format!("differs at step {} (journal[{index}], {command}): {cause}.", index + 1)
        }
        Difference::World(world) => {
            format!(
                "has a snapshot that its journal does not give: {}.",
                contrast("world", game.world(), world)
            )
        }
        Difference::Rules(rules) => {
            format!("has rules that its journal does not give: {}.", contrast("rules", game.rules(), rules))
        }
        Difference::NotTheDaily => "is labelled as a daily challenge, but has another seed.".into(),
        Difference::MissingLabel(label) => {
            format!("is not labelled {}, though its journal shows that it is.", <&str>::from(label))
        }
    }
}

/// Names the first value in which the two differ.
fn contrast<T: Serialize + ?Sized>(name: &str, saved: &T, expected: &T) -> String {
    let [saved, expected] = [saved, expected].map(json::value);
    let (mut path, mut pair) = (name.to_owned(), (&saved, &expected));
    while let Some((part, inner)) = first_differing_part(pair.0, pair.1) {
        path += &part;
        pair = inner;
    }
    let brief = |value: &Value| match value {
        Value::Null => "nothing".to_owned(),
        value => value.to_string().chars().take(120).collect(),
    };
    format!("{path} is {}, but should be {}", brief(pair.0), brief(pair.1))
}

fn first_differing_part<'a>(a: &'a Value, b: &'a Value) -> Option<(String, (&'a Value, &'a Value))> {
    match (a, b) {
        (Value::Array(one), Value::Array(other)) => {
            let index = (0..one.len().max(other.len())).find(|&index| a[index] != b[index])?;
            Some((format!("[{index}]"), (&a[index], &b[index])))
        }
        (Value::Object(one), Value::Object(other)) => {
            let key = one.keys().chain(other.keys()).find(|&key| a[key] != b[key])?;
            Some((format!(".{key}"), (&a[key], &b[key])))
        }
        _ => None,
    }
}
