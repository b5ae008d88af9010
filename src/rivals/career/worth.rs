//! What a layout is worth that no match shows: its earnings, its mending, and the sets and recipes that it is near.

use strum::VariantArray;

use super::judge::Judge;
use super::layout::Layout;
use crate::domain::math::digest;
use crate::domain::rules::{Benefit, Clause, Effect, Family, Gadget, StopKind, TEAM};
use crate::domain::units::Rate;
use crate::rivals::estimate::{Dollars, Rough};
use crate::rivals::rolls::Topic;

/// What a day's bets bring in, as a share of the book's cap.
const INCOME: f64 = 0.1;
/// Money that comes in over the season works for this share of it.
const LATENESS: f64 = 0.6;
/// The share of a robot's part in a match that one boost covers.
pub const A_BOOST: f64 = 0.43;
/// The furthest that the least skilled misjudge a gadget.
const MISJUDGED: f64 = 0.3;
/// Of a set that is one gadget away, two away, and further, with a whole season to find them.
const NEAR_A_SET: [f64; 3] = [0.38, 0.18, 0.06];
/// Of each two gadgets of one family, as far as a set goes, since drafts lean to what it has.
const A_PAIR: f64 = 0.06;
const LARGEST_SET: u32 = 5;
/// Of having both gadgets of a recipe, and the same time to find a forge.
const A_RECIPE: f64 = 0.25;

impl Judge<'_, '_> {
    pub(super) fn beside_the_ring(&self, layout: &Layout) -> f64 {
        let career = self.manager().career;
        let (mut earnings, mut bias, mut families) = (0.0, 0.0, [0; Family::VARIANTS.len()]);
        for (at, place) in layout.places.iter().enumerate() {
            for gadget in place.gadgets.iter().filter_map(|owned| career.gadget(owned.id)) {
                earnings +=
                    gadget.clauses.iter().map(|clause| self.daily(clause, at < TEAM)).sum::<Dollars>();
                if at < TEAM && self.looks_ahead() {
                    bias += self.bias(gadget);
                    families[gadget.family as usize] += 1;
                }
            }
        }
        let earned = earnings * self.days * LATENESS * self.dollar;
        if self.looks_ahead() { earned + bias + self.promise(layout, families) } else { earned }
    }

    fn promise(&self, layout: &Layout, families: [u32; Family::VARIANTS.len()]) -> f64 {
        let manager = self.manager();
        let near = |missing: u32| {
            missing.checked_sub(1).and_then(|far| NEAR_A_SET.get(far as usize)).unwrap_or(&0.0)
        };
        let sets = manager
            .career
            .sets
            .iter()
            .map(|set| near(set.needs.saturating_sub(families[set.family as usize])));
        let owned = Vec::from_iter(layout.spots().filter_map(|spot| layout.at(spot)).map(|owned| owned.id));
        let recipes =
            manager.career.recipes.iter().filter(|recipe| recipe.from.iter().all(|id| owned.contains(id)));
        let pairs: u32 = families.into_iter().map(|count| (0..count.min(LARGEST_SET)).sum::<u32>()).sum();
        let promise = sets.sum::<f64>() + A_PAIR * f64::from(pairs) + A_RECIPE * recipes.count() as f64;
        let days = self.days + manager.days_of_later_seasons();
        (days / f64::from(manager.rules.season.days)).min(1.0) * manager.method.habits.skill * promise
    }

    /// What a clause brings in each day, on the team or in reserve.
    fn daily(&self, clause: &Clause, is_on_the_team: bool) -> Dollars {
        let (manager, size) = (self.manager(), clause.size.map_or(0.0, Rate::rough));
        let (income, a_point) = (INCOME * manager.cap(), 0.4 * manager.wear_at_night());
        let at_night = f64::from(is_on_the_team);
        match clause.effect {
            Effect::Bounty => at_night * 0.9 * size,
            Effect::CashIn => at_night * 0.3 * size,
            Effect::Train => {
                at_night * 0.9 * size * manager.price_of_a_point(0.7 * manager.career.power_cap.rough())
            }
            Effect::Mend => at_night * 1.2 * size * a_point,
            Effect::Crew => size.min(25.0) * a_point,
            Effect::SoftenWear => at_night * 10.0 * (1.0 - size) * a_point,
            Effect::SlowBook => 0.5 * (1.0 - size) * income,
            Effect::RaiseCap => 0.3 * (size - 1.0) * income,
            Effect::Perk => clause.benefit.map_or(0.0, |benefit| {
                manager.worth_of_benefit(benefit, size, clause.stop) * manager.purse()
                    / f64::from(manager.rules.season.days)
            }),
            _ => 0.0,
        }
    }

    /// Its liking for a gadget, and its own misjudgement of it today.
    fn bias(&self, gadget: &Gadget) -> f64 {
        let manager = self.manager();
        let is_its_signature =
            manager.view.rival_in(manager.me.id).is_some_and(|rival| rival.signature.contains(&gadget.id));
        let fondness = manager.method.favourite.map_or(0.0, |(family, merit)| {
            merit * (f64::from(family == gadget.family) + f64::from(is_its_signature))
        });
        let roll = manager.planner.rolls.today(Topic::Gadget, digest(gadget.id.as_str().bytes()));
        // It never underrates one, or it would rather leave a slot empty.
        MISJUDGED * roll * (1.0 - manager.method.habits.skill) + fondness
    }
}

impl super::Manager<'_> {
    /// Roughly what a perk brings in a season, in purses.
    pub(super) fn worth_of_benefit(&self, benefit: Benefit, size: f64, stop: Option<StopKind>) -> f64 {
        let nights = f64::from(self.rules.season.days);
        size * match (benefit, stop) {
            (Benefit::Purse, _) => nights,
            (Benefit::Wage, _) => nights / self.purse().max(1.0),
            (Benefit::StartingCash, _) => 1.2 / self.purse().max(1.0),
            (Benefit::Form, _) => 28.0,
            (Benefit::Discount, Some(StopKind::Workshop)) | (Benefit::TunedCards, _) => 6.0,
            (Benefit::CapAhead, _) => 3.0,
            (Benefit::Boosts, _) => 3.5,
            (Benefit::Discount | Benefit::BookCap, _) | (Benefit::ExtraChoice, Some(StopKind::Pit)) => 2.0,
            (Benefit::ExtraChoice | Benefit::ContractCash | Benefit::SlowBook, _) => 1.0,
            (Benefit::CheapRedraft | Benefit::Truck | Benefit::KeepTuning, _) => 1.4,
            (Benefit::Stride | Benefit::Cards, _) => 0.7,
            (Benefit::SoftPit, _) => 0.6,
            (Benefit::Crew | Benefit::DryRuns, _) => 0.05,
        }
    }
}
