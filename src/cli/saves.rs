//! `saves`: the slots and their folder.

use super::output::{Align, Outcome, to_stdout, write_table};
use crate::store::files::shown;
use crate::store::{Home, Slot};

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
    let home = Home::locate()?;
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
    let saved = slot.modified.and_then(|time| jiff::Timestamp::try_from(time).ok());
    let saved = saved.map(|time| time.strftime("%F %R").to_string());
    let (name, saved, blank) = (slot.name.clone(), saved.unwrap_or_default(), String::new);
    match slot.summary() {
        Ok(game) => [
            name,
            game.player.to_string(),
            if game.days == 0 { game.day.to_string() } else { format!("{} of {}", game.day, game.days) },
            format!("${}", game.worth),
            format!("{} of {}", game.rank, game.players),
            saved,
            if game.over { "finished" } else { "in play" }.to_owned(),
        ],
        Err(error) => {
            [name, blank(), blank(), blank(), blank(), saved, <&str>::from(error.kind()).to_owned()]
        }
    }
}
