//! `saves`: the slots and their folder.

use super::environment;
use super::output::{Align, Outcome, to_stdout, write_table};
use crate::domain::career::division::Stage;
use crate::session::clock::date_and_time;
use crate::store::files::shown;
use crate::store::{CareerSummary, Slot, Summary};

/// List the save slots and their folder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena saves
  ROBOT_ARENA_HOME=/media/stick robot-arena saves")]
pub struct Args {}

const COLUMNS: [(&str, Align); 7] = [
    ("Slot", Align::Left),
    ("Player", Align::Left),
    ("Day", Align::Left),
    ("Worth", Align::Right),
    ("Rank", Align::Left),
    ("Saved (UTC)", Align::Left),
    ("State", Align::Left),
];

pub fn run(_: &Args) -> Outcome {
    let home = environment::home()?;
    let rows: Vec<_> = home.slots().iter().map(row).collect();
    to_stdout(|out| {
        writeln!(out, "Saves are kept in {}", shown(&home.saves_dir()))?;
        if rows.is_empty() {
            return Ok(writeln!(out, "There are none yet. `robot-arena new` starts a game.")?);
        }
        Ok(write_table(out, COLUMNS, &rows)?)
    })
}

fn row(slot: &Slot) -> [String; 7] {
    let saved = slot.modified.and_then(date_and_time).map(|(date, time)| format!("{date} {time}"));
    let (name, saved, blank) = (slot.name.clone(), saved.unwrap_or_default(), String::new);
    match slot.summary() {
        Ok(game) => [
            name,
            game.player.to_string(),
            day(&game),
            if game.career.is_some() { blank() } else { format!("${}", game.worth) },
            if is_an_exhibition(&game) { blank() } else { format!("{} of {}", game.rank, game.players) },
            saved,
            state(&game),
        ],
        Err(error) => {
            [name, blank(), blank(), blank(), blank(), saved, <&str>::from(error.kind()).to_owned()]
        }
    }
}

fn is_an_exhibition(game: &Summary) -> bool {
    game.career.is_some_and(|career| career.stage == Stage::Exhibition)
}

fn day(game: &Summary) -> String {
    let day = match game.career.map(|career| career.stage) {
        None => game.day,
        Some(Stage::Night(day)) => day,
        Some(Stage::SemiFinals) => return "semi-finals".to_owned(),
        Some(Stage::Final) => return "final".to_owned(),
        Some(Stage::Exhibition) => return "exhibition".to_owned(),
    };
    if game.days == 0 { day.to_string() } else { format!("{day} of {}", game.days) }
}

fn state(game: &Summary) -> String {
    let state = if game.over { "finished" } else { "in play" };
    match game.career {
        Some(_) if is_an_exhibition(game) => format!("exhibition {state}"),
        Some(CareerSummary { season, tier, is_won, won, lost, .. }) => {
            let state = if is_won { "won" } else { state };
            format!("Career {state}, season {season}, division {tier}, won {won}, lost {lost}")
        }
        None => state.to_owned(),
    }
}
