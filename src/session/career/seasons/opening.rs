//! What a season is played for, and under which rules.

use super::winter::perks;
use super::{division_above, handicaps, setting, twist};
use crate::domain::career::division::Stage;
use crate::domain::career::progress::Progress;
use crate::domain::ids::Level;
use crate::domain::rules::Ladder;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::career::house;
use crate::session::career::story::Chapter;
use crate::text::{Text, say};

pub struct Opening {
    /// The division and the season.
    pub title: String,
    pub twist: Option<Chapter>,
    /// The stakes, the division's limits, its champion, the house rules, the player's perks, and the level.
    pub chapters: Vec<Chapter>,
    /// Where there is neither a twist nor a past, this one line does, and nobody need stop for it.
    pub in_a_line: Option<String>,
}

impl Opening {
    /// Whether a season of a Career is at its first refit.
    pub fn is_due(view: &View) -> bool {
        let is_the_first_night =
            view.division().is_some_and(|division| division.stage == Stage::Night(Day(1)));
        view.progress().is_some() && is_the_first_night && view.decision() == Decision::Refit
    }

    pub fn of(view: &View, text: &Text) -> Option<Self> {
        let (career, progress) = (view.career()?, view.progress()?);
        let ladder = &career.ladder;
        let twist = twist(view).map(|twist| Chapter {
            title: say!(text, "opening-twist", name = text.named(twist.name.as_str())),
            words: text.twist_line(twist),
        });
        let division = text.division_name(ladder, progress.tier);
        let mut chapters = vec![
            Chapter { title: say!(text, "opening-stakes"), words: stakes(ladder, progress, view, text) },
            Chapter {
                title: division.clone(),
                words: say!(
                    text,
                    "opening-limits",
                    first = view.power_cap_on(Day(1)),
                    cap = career.power_cap,
                    slots = career.slots
                ),
            },
        ];
        chapters.extend(house::chapters(view, text));
        let perks = Vec::from_iter(perks::held(view, view.rules(), text).into_iter().map(|perk| perk.name));
        if !perks.is_empty() {
            chapters.push(Chapter { title: say!(text, "page-perks"), words: text.list(&perks) + "." });
        }
        if progress.level > Level(1) {
            chapters.push(Chapter {
                title: say!(text, "level-number", level = progress.level.0),
                words: handicaps(ladder, progress.level, text),
            });
        }
        let is_plain = twist.is_none() && progress.past.is_empty() && progress.level == Level(1);
        let in_a_line = (is_plain && progress.tier < progress.goal).then(|| {
            let top = text.division_name(ladder, progress.goal);
            say!(text, "opening-in-a-line", seasons = progress.last_season.0, top = top)
        });
        let title = match progress.is_one_season() {
            true => division,
            false => setting(view, text)[..2].join(", "),
        };
        Some(Self { title, twist, chapters, in_a_line })
    }
}

fn stakes(ladder: &Ladder, progress: &Progress, view: &View, text: &Text) -> String {
    if progress.is_one_season() {
        return say!(text, "stakes-one-season");
    }
    let aim = match division_above(view, text) {
        Some(above) => say!(text, "stakes-promotion", above = above),
        None => say!(text, "stakes-title"),
    };
    let left = (progress.last_season.0 + 1).saturating_sub(progress.season().0);
    let needed = (progress.goal.0 + 1).saturating_sub(progress.tier.0);
    let time = match left.saturating_sub(needed) {
        0 => say!(text, "stakes-last-chance", top = progress.tier >= progress.goal),
        spare => {
            let top = text.division_name(ladder, progress.goal);
            say!(text, "stakes-time", left = left, spare = spare, top = top)
        }
    };
    format!("{aim} {time}")
}
