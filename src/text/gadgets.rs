//! Weapons, gadgets, sets, makers' traits and house rules in words.

use super::clauses::Bearer;
use super::numbers::{in_percent, nearest};
use super::{Language, Text, say};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::Source;
use crate::domain::ids::GadgetId;
use crate::domain::rules::{CareerRules, Clause, Effect, Family, HouseRule, MakersTrait, Set};
use crate::domain::units::Rate;

impl Text {
    pub fn weapon(&self, weapon: Weapon) -> String {
        self.say_of("weapon", weapon)
    }

    pub fn gadget_name(&self, id: GadgetId, career: &CareerRules) -> String {
        let Some(gadget) = career.gadget_or_trait(id) else { return id.to_string() };
        match (self.language, &gadget.es) {
            (Language::Spanish, Some(name)) => name.to_string(),
            _ => self.named(gadget.name.as_str()),
        }
    }

    /// The line of its own that a mod has given it, to stand beside what it does.
    pub fn gadget_text(&self, id: GadgetId, career: &CareerRules) -> Option<String> {
        Some(self.words(career.gadget_or_trait(id)?.text.as_ref()?))
    }

    /// With a `+` if it is tuned.
    pub fn owned_gadget(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        let name = self.gadget_name(gadget.id, career);
        match (gadget.is_tuned, self.is_spoken) {
            (false, _) => name,
            (true, false) => name + "+",
            (true, true) => say!(self, "gadget-tuned", name = name),
        }
    }

    /// What it does, in one line: `+300% in the first round`. When it works is `say_of("works", …)`.
    pub fn gadget_line(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        let Some(rules) = career.gadget_or_trait(gadget.id) else { return String::new() };
        let is_in_a_slot = career.gadget(gadget.id).is_some();
        let bearer = Bearer { career, is_tuned: gadget.is_tuned, family: Some(rules.family), is_in_a_slot };
        self.line(&rules.clauses, bearer)
    }

    /// `Each robot: +50% on entering`. Its name is `words(&set.name)`, as is a trait's and a house rule's.
    pub fn set_line(&self, set: &Set, career: &CareerRules) -> String {
        let (side, robots) = of_side_and_robots(&set.does);
        let bearer = without_a_slot(Some(set.family), career);
        let robots = self.led_by("set-for-robots", self.phrases(&robots, bearer));
        sentences([robots, self.line(&side, bearer)])
    }

    /// `+30% when boosted`.
    pub fn trait_line(&self, makers: &MakersTrait, career: &CareerRules) -> String {
        self.line(&makers.does, without_a_slot(None, career))
    }

    /// `Every robot: ×2 when boosted. Each side: one boost fewer`.
    pub fn house_rule_line(&self, rule: &HouseRule, career: &CareerRules) -> String {
        let (side, robots) = of_side_and_robots(&rule.does);
        let said = |key, does: &[Clause]| self.led_by(key, self.phrases(does, without_a_slot(None, career)));
        sentences([said("house-for-robots", &robots), said("house-for-sides", &side)])
    }

    fn led_by(&self, key: &str, does: String) -> String {
        if does.is_empty() { does } else { self.say(key, &[("does", &does)]) }
    }

    /// What adds to a robot's bonuses, always with its sign: `+110%`, `-25%`.
    pub fn bonus(&self, bonus: Rate) -> String {
        let percent = nearest(in_percent(bonus), 0);
        let (size, is_a_loss) = (format!("{}%", self.digits(percent.abs())), percent < 0.into());
        if self.is_spoken {
            say!(self, "spoken-bonus", size = size, loss = is_a_loss)
        } else {
            format!("{}{size}", if is_a_loss { '-' } else { '+' })
        }
    }

    /// A multiplier of fighting power, with no more decimals than it needs: `×2`, `×1.35`.
    pub fn times(&self, factor: Rate) -> String {
        let factor = self.digits(nearest(factor.to_decimal(), 2).normalize());
        if self.is_spoken {
            format!("{} {factor}", say!(self, "spoken-multiplied-by"))
        } else {
            format!("×{factor}")
        }
    }

    /// What a bonus or a multiplier comes from.
    pub fn source(&self, source: Source, career: &CareerRules) -> String {
        match source {
            Source::Weapon(weapon) => self.weapon(weapon),
            Source::Gadget(id)
            | Source::TeamMate(id)
            | Source::Beaten(id)
            | Source::Opponent(id)
            | Source::Trait(id) => self.gadget_name(id, career),
            Source::Maker(id) => career.makers_trait(id).map_or(id.to_string(), |one| self.words(&one.name)),
            Source::Set(id) => career.set(id).map_or(id.to_string(), |set| self.words(&set.name)),
            Source::House(id) => career.house_rule(id).map_or(id.to_string(), |rule| self.words(&rule.name)),
            Source::Form => say!(self, "source-form"),
            Source::Fatigue => say!(self, "source-fatigue"),
            Source::Boost => say!(self, "source-boost"),
        }
    }
}

fn without_a_slot(family: Option<Family>, career: &CareerRules) -> Bearer<'_> {
    Bearer { career, is_tuned: false, family, is_in_a_slot: false }
}

/// What a side has once, and what each of its robots has.
fn of_side_and_robots(does: &[Clause]) -> (Vec<Clause>, Vec<Clause>) {
    does.iter().cloned().partition(|clause| clause.effect.is_of_the_side() || clause.effect == Effect::Perk)
}

fn sentences(lines: [String; 2]) -> String {
    Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join(". ")
}
