//! How far a team has come towards each family's sets.

use std::cmp::Reverse;

use strum::VariantArray;

use super::Ability;
use crate::domain::career::fighter::Makeup;
use crate::domain::player::Player;
use crate::domain::rules::{CareerRules, Family, Set};
use crate::domain::sorting::Arrange;
use crate::session::career::town::Phrase;
use crate::text::{Text, say};

/// A team's count of one family, and what a change would make of it.
#[derive(Clone, Copy)]
pub struct Tally<'a> {
    pub family: Family,
    pub before: u32,
    pub count: u32,
    career: &'a CareerRules,
}

impl<'a> Tally<'a> {
    /// `None` if the family has no set.
    pub fn new(family: Family, [before, count]: [u32; 2], career: &'a CareerRules) -> Option<Self> {
        career.sets.iter().any(|set| set.family == family).then_some(Self { family, before, count, career })
    }

    /// The smallest first.
    pub fn sets(self) -> Vec<&'a Set> {
        let mut sets = Vec::from_iter(self.career.sets.iter().filter(|set| set.family == self.family));
        sets.arrange_by_key(|set| set.needs);
        sets
    }

    /// The largest that the team has.
    pub fn held(self) -> Option<&'a Set> {
        self.sets().into_iter().rfind(|set| set.needs <= self.count)
    }

    pub fn next(self) -> Option<&'a Set> {
        self.sets().into_iter().find(|set| set.needs > self.count)
    }

    pub fn gained(self) -> Option<&'a Set> {
        self.held().filter(|set| set.needs > self.before)
    }

    pub fn lost(self) -> Option<&'a Set> {
        self.next().filter(|set| set.needs <= self.before)
    }

    pub fn has_changed(self) -> bool {
        self.before != self.count
    }

    /// Whether the team has a set of it, or is one gadget short of one.
    pub fn is_near(self) -> bool {
        self.held().is_some() || self.next().is_some_and(|set| set.needs == self.count + 1)
    }

    /// `Boost 2/3`, or for a change `Boost 2→3`.
    pub fn figure(self, text: &Text) -> String {
        let (family, before, count) = (text.say_of("family", self.family), self.before, self.count);
        let spoken = text.is_spoken();
        match self.next() {
            _ if self.has_changed() => {
                say!(text, "set-step", family = family, before = before, count = count, spoken = spoken)
            }
            Some(next) => {
                say!(text, "set-count", family = family, count = count, needs = next.needs, spoken = spoken)
            }
            None => format!("{family} {count}"),
        }
    }

    /// `Boost 2→3: High Octane`, `Boost 3→2: loses High Octane`, `Boost 1→2`.
    pub fn shift(self, text: &Text) -> Phrase {
        let figure = self.figure(text);
        match (self.gained(), self.lost()) {
            (Some(set), _) => Phrase::good(format!("{figure}: {}", text.words(&set.name))),
            (_, Some(set)) => {
                Phrase::bad(say!(text, "set-lost", figure = figure, name = text.words(&set.name)))
            }
            _ => Phrase::plain(figure),
        }
    }

    /// `High Octane (3 Boost). Each robot: +70% when boosted`
    pub fn explain(self, set: &Set, text: &Text) -> String {
        let Ability { name, line } = Ability::of_set(set, self.career, text);
        let family = text.say_of("family", self.family);
        say!(text, "set-explained", name = name, needs = set.needs, family = family, line = line)
    }
}

/// Of each family that the team has any of, before or after. Those with a set come first, and then the nearest.
pub fn tallies([before, after]: [Makeup; 2], career: &CareerRules) -> Vec<Tally<'_>> {
    let tally = |&family| Tally::new(family, [before, after].map(|team| team.of_family(family)), career);
    let mut all = Vec::from_iter(Family::VARIANTS.iter().filter_map(tally));
    all.retain(|tally| tally.before + tally.count > 0);
    all.arrange_by_key(|tally| {
        let missing = tally.next().map_or(0, |set| set.needs - tally.count);
        (Reverse(tally.held().map(|set| set.needs)), missing)
    });
    all
}

/// The sets that a change to a stable would bring or break.
pub fn shifts(before: &Player, after: &Player, career: &CareerRules, text: &Text) -> Vec<Phrase> {
    let all = tallies([before, after].map(|stable| Makeup::of(stable.team(), career)), career).into_iter();
    all.filter(|tally| tally.gained().or(tally.lost()).is_some()).map(|tally| tally.shift(text)).collect()
}

/// A sentence for each set that a team has, and one for those that it is a gadget short of.
pub fn describe(team: Makeup, is_own: bool, career: &CareerRules, text: &Text) -> Vec<String> {
    let (mut lines, mut near) = (Vec::new(), Vec::new());
    for tally in tallies([team; 2], career) {
        for set in tally.sets() {
            if set.needs <= tally.count {
                lines.push(say!(text, "set-held", own = is_own, set = tally.explain(set, text)));
            } else if set.needs == tally.count + 1 {
                near.push(format!("{} ({})", text.words(&set.name), tally.figure(text)));
            }
        }
    }
    lines.extend((!near.is_empty()).then(|| say!(text, "set-near", own = is_own, sets = text.list(&near))));
    lines
}
