//! What there is to choose before a Career.

use super::handicaps;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::casting::{CareerError, CareerOptions};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Level, Name};
use crate::domain::rules::{CareerRules, Rules, StartingStable};
use crate::game::Game;
use crate::session::career::fame::{built_in_rules, has_career_pages};
use crate::session::start::{Origin, new_career};
use crate::store::Home;
use crate::store::fame::Fame;
use crate::store::finds::Finds;
use crate::text::{Text, say};

pub struct Setup {
    pub career: &'static CareerRules,
    /// The highest.
    pub open_level: Level,
    /// Someone who has never played a Career could not judge the stables, so theirs starts at once.
    pub is_first: bool,
    /// Those that are open.
    stables: Vec<&'static StartingStable>,
}

impl Setup {
    /// A hall of fame that cannot be read costs the open levels, but not the choice of a stable.
    pub fn of(home: &Home) -> Self {
        let career = built_in_rules();
        let fame = Fame::load(home).ok();
        let open_level = fame.as_ref().map_or(Level(1), Fame::open_level).min(career.ladder.top_level());
        let finds = Finds::load(home).ok();
        let is_first = fame.zip(finds.as_ref()).is_some_and(|(fame, finds)| !has_career_pages(&fame, finds));
        let closed = finds.map(|finds| finds.closed(career).stables).unwrap_or_default();
        let stables = career.ladder.stables.iter().filter(|stable| !closed.contains(&stable.id)).collect();
        Self { career, open_level, is_first, stables }
    }

    pub fn start(
        guests: &[SharedStable],
        origin: Origin,
        name: Name,
        stable: &StartingStable,
        level: Level,
        home: &Home,
    ) -> Result<Game, CareerError> {
        let options =
            CareerOptions { level: Some(level), stable: Some(stable.id), ..CareerOptions::default() };
        new_career(guests, origin, name, Rules::career(), options, home)
    }

    pub fn stables(&self) -> &[&'static StartingStable] {
        &self.stables
    }

    /// How many more there are to open, if any.
    pub fn closed_stables(&self, text: &Text) -> Option<String> {
        let count = self.career.ladder.stables.len() - self.stables.len();
        (count > 0).then(|| say!(text, "stables-to-open", count = count))
    }

    pub fn levels(&self) -> impl Iterator<Item = Level> + use<> {
        (1..=self.open_level.0).map(Level)
    }

    pub fn describe_level(&self, level: Level, text: &Text) -> String {
        say!(text, "level-with", level = level.0, handicaps = handicaps(&self.career.ladder, level, text))
    }

    /// How to open the next level, if there is one.
    pub fn next_level(&self, text: &Text) -> Option<String> {
        (self.open_level < self.career.ladder.top_level())
            .then(|| say!(text, "level-to-open", level = self.open_level.0, next = self.open_level.0 + 1))
    }

    /// The name of each of a stable's gadgets, and what it does.
    pub fn gadgets(&self, stable: &StartingStable, text: &Text) -> Vec<(String, String)> {
        let told =
            |&id| (text.gadget_name(id, self.career), text.gadget_line(OwnedGadget::new(id), self.career));
        stable.gadgets.iter().map(told).collect()
    }
}
