//! A Career from season to season: starting one, and how each season opens and what follows it.

mod finale;
mod interlude;
mod opening;
mod setup;
pub mod winter;

pub use finale::{Finale, share_lines};
pub use interlude::Interlude;
pub use opening::Opening;
pub use setup::Setup;

use crate::domain::ids::{Level, PlayerId, Tier};
use crate::domain::rules::{Ladder, Twist};
use crate::domain::view::View;
use crate::text::{Text, say};

/// A season that is played on its own counts as a first one.
pub fn is_the_first(view: &View) -> bool {
    view.progress().is_none_or(|progress| progress.past.is_empty())
}

pub fn twist<'a>(view: &View<'a>) -> Option<&'a Twist> {
    view.career()?.ladder.twist(view.progress()?.twist?)
}

/// Its name and what it does.
pub fn describe_twist(twist: &Twist, text: &Text) -> String {
    format!("{}: {}", text.named(twist.name.as_str()), text.twist_line(twist))
}

/// The division, the season and the twist. Nothing for a season that is played on its own.
pub fn setting(view: &View, text: &Text) -> Vec<String> {
    let (Some(career), Some(progress)) = (view.career(), view.progress()) else { return Vec::new() };
    let mut parts = vec![text.division_name(&career.ladder, progress.tier)];
    if !progress.is_one_season() {
        parts.push(say!(text, "season-of", season = progress.season().0, seasons = progress.last_season.0));
    }
    parts.extend(twist(view).map(|twist| text.named(twist.name.as_str())));
    parts
}

/// The name of the division above, if this Career goes on to one.
pub fn division_above(view: &View, text: &Text) -> Option<String> {
    let progress = view.progress().filter(|progress| progress.tier < progress.goal)?;
    Some(text.division_name(&view.career()?.ladder, Tier(progress.tier.0 + 1)))
}

/// Those who go up. Until the final, that is whoever tops the table as it stands.
pub fn going_up(view: &View) -> Vec<PlayerId> {
    let has_one_above = view.progress().is_some_and(|progress| progress.tier < progress.goal);
    let Some(division) = view.division().filter(|division| has_one_above && !division.results.is_empty())
    else {
        return Vec::new();
    };
    if view.is_over() {
        return division.promoted(view.players().len() as u32);
    }
    view.division_table().iter().take(1).map(|row| row.player).collect()
}

/// All that a level holds against the player. The first has no handicap, and only says how it plays.
pub fn handicaps(ladder: &Ladder, level: Level, text: &Text) -> String {
    let lines: Vec<String> =
        (level.0.min(2)..=level.0).map(|level| text.level_line(ladder, Level(level))).collect();
    lines.join(" ")
}
