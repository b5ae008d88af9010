//! A Career's rules that print money, found by arithmetic alone.
//!
//! A day has only so many choices, so nothing pays without end. A printer is a sure trade against the house, or
//! whatever pays so many purses that matches no longer matter. Each is weighed with every perk that would help it.

mod handouts;
mod trades;

use super::warning::{Kind, Warning};
use crate::domain::career::shop::price_of;
use crate::domain::career::town::walk::LOWEST_PRICES;
use crate::domain::ids::{GadgetId, Level, Tier, TwistId};
use crate::domain::robots::resale_share;
use crate::domain::rules::{
    Benefit, CareerRules, Clause, Gadget, Rarity, Rules, Site, StopKind, TEAM, TownRules,
};
use crate::rivals::estimate::{Dollars, Rough};

/// How many purses each kind of income may come to. The built-in town stays well under all of them.
#[derive(Clone, Copy)]
enum Allowance {
    /// For buying from the house and selling back to it, once.
    Trade = 1,
    /// What comes every day, whatever happens.
    Sure = 2,
    /// What a visit or a match pays, if one goes after it.
    Earned = 3,
    /// What comes seldom, or takes a feat or a fortune.
    Windfall = 6,
    /// The most that one bet can win.
    Staked = 15,
}

/// One season's rules. Higher divisions grow all their sums alike, so the first stands for them.
struct Economy<'a> {
    rules: &'a Rules,
    career: &'a CareerRules,
    town: &'a TownRules,
    clauses: Vec<(String, &'a Clause, usize)>,
}

/// Each key is blamed once, in the plainest season in which it prints.
pub fn warnings(rules: &Rules) -> Vec<Warning> {
    let Some(ladder) = rules.career.as_ref().map(|career| &career.ladder) else { return Vec::new() };
    let mut warnings: Vec<Warning> = Vec::new();
    for twist in [None].into_iter().chain(ladder.twists.iter().map(|twist| Some(twist.id))) {
        for level in (1..=ladder.top_level().0).map(Level) {
            let Ok(season) = rules.for_season(level, Tier(1), twist) else { continue };
            for mut printer in printers_in(&season) {
                if warnings.iter().all(|known| known.key != printer.key) {
                    printer.message.insert_str(0, &occasion(level, twist));
                    warnings.push(printer);
                }
            }
        }
    }
    warnings
}

fn occasion(level: Level, twist: Option<TwistId>) -> String {
    match (level, twist) {
        (Level(1), None) => String::new(),
        (Level(1), Some(twist)) => format!("with the twist `{twist}`, "),
        (level, None) => format!("at level {level}, "),
        (level, Some(twist)) => format!("at level {level} with the twist `{twist}`, "),
    }
}

fn printers_in(rules: &Rules) -> Vec<Warning> {
    let Some((career, town)) = rules.career.as_deref().zip(rules.town()) else { return Vec::new() };
    let economy = Economy { rules, career, town, clauses: clauses_of(career, town) };
    [economy.trades(), economy.handouts()].concat()
}

/// Each of a gadget, a trait, a set or a house rule, with the key of its size and how many of a team can have it.
fn clauses_of<'a>(career: &'a CareerRules, town: &'a TownRules) -> Vec<(String, &'a Clause, usize)> {
    let mut all = Vec::new();
    for gadget in career.gadgets.iter().chain(&town.winter.traits) {
        let key = |place| format!("{}.{}", key_of(gadget, career), Gadget::key_in(place, "size"));
        all.extend(gadget.clauses.iter().enumerate().map(|(place, clause)| (key(place), clause, 1)));
    }
    let sets = career.sets.iter().map(|set| ("sets", set.id, &set.does, 1));
    let makers = career.makers.iter().map(|one| ("makers", one.id, &one.does, TEAM));
    let house_rules = career.house_rules.iter().map(|rule| ("house_rules", rule.id, &rule.does, 1));
    for (list, id, does, robots) in sets.chain(makers).chain(house_rules) {
        let key = |place| format!("career.{list}[{id}].does[{place}].size");
        all.extend(does.iter().enumerate().map(|(place, clause)| (key(place), clause, robots)));
    }
    all
}

fn key_of(gadget: &Gadget, career: &CareerRules) -> String {
    let list = if career.gadget(gadget.id).is_some() { "gadgets" } else { "town.winter.traits" };
    format!("career.{list}[{}]", gadget.id)
}

fn printer(key: impl Into<String>, message: String) -> Warning {
    Warning { key: key.into(), message, kind: Kind::MoneyPrinter(None) }
}

/// The item with the highest figure, and that figure.
fn highest<T>(items: impl IntoIterator<Item = T>, figure: impl Fn(&T) -> f64) -> Option<(T, f64)> {
    let figured = items.into_iter().map(|item| (figure(&item), item));
    figured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(figure, item)| (item, figure))
}

impl Economy<'_> {
    /// A mod that has no purses is measured by its starting cash.
    fn limit(&self, allowance: Allowance) -> Dollars {
        f64::from(allowance as u8) * self.town.purse.won.rough().max(self.rules.start.cash.rough() / 2.0)
    }

    /// Warns of a sum that is over its allowance. `how` leads up to the sum.
    fn over(&self, allowance: Allowance, key: &str, how: &str, sum: Dollars, mend: &str) -> Option<Warning> {
        let (limit, purse) = (self.limit(allowance), self.town.purse.won.rough());
        let figures = format!("${sum:.0}, where a won match pays ${purse:.0}");
        (sum > limit)
            .then(|| printer(key, format!("{how} {figures}. {mend}, to keep it within ${limit:.0}.")))
    }

    /// Those that can be on a map.
    fn sites(&self, kind: StopKind) -> impl Iterator<Item = &Site> {
        self.town.stops.iter().filter(move |site| {
            let is_placed = kind == StopKind::Tournament || site.weights.iter().any(|&weight| weight > 0);
            site.kind == kind && is_placed && self.town.has_stock_for(site, self.rules)
        })
    }

    /// The key and the size of each: those of the winter, and those that gadgets and sets give.
    fn perks(&self, benefit: Benefit, stop: Option<StopKind>) -> impl Iterator<Item = (String, f64)> {
        let winter = &self.town.winter;
        let on_sale = winter
            .perks
            .iter()
            .filter(move |perk| winter.most_perks > 0 && (perk.benefit, perk.stop) == (benefit, stop));
        let given = self
            .clauses
            .iter()
            .filter(move |(_, clause, _)| (clause.benefit, clause.stop) == (Some(benefit), stop));
        on_sale
            .map(|perk| (format!("career.town.winter.perks[{}].size", perk.id), perk.size.rough()))
            .chain(given.filter_map(|(key, clause, _)| Some((key.clone(), clause.size?.rough()))))
    }

    fn sum_of_perks(&self, benefit: Benefit, stop: Option<StopKind>) -> f64 {
        self.perks(benefit, stop).map(|(_, size)| size).sum()
    }

    /// The most in one visit to a stop of this kind; none if there is no such stop.
    fn choices_at(&self, kind: StopKind) -> f64 {
        let most = self.sites(kind).map(|site| site.choices).max();
        most.map_or(0.0, |most| f64::from(most) + self.sum_of_perks(Benefit::ExtraChoice, Some(kind)))
    }

    /// The least share of its list prices that a stop asks.
    fn prices_at(&self, site: &Site) -> f64 {
        let discount = self.sum_of_perks(Benefit::Discount, Some(site.kind));
        (site.prices.map_or(1.0, Rough::rough) * (1.0 - discount)).max(LOWEST_PRICES.rough())
    }

    fn price_of(&self, rarity: Rarity) -> Dollars {
        self.career.shop.prices.of(rarity).rough()
    }

    /// The share of a gadget's price that the yard pays for it on a robot.
    fn share_on_a_robot(&self) -> f64 {
        let has_a_yard = self.sites(StopKind::Yard).next().is_some();
        if has_a_yard { self.town.gadget_share.rough() * resale_share(self.rules).rough() } else { 0.0 }
    }

    /// As a spare or on a robot, whichever pays more.
    fn gadget_fetches(&self, rarity: Rarity) -> Dollars {
        self.price_of(rarity) * self.best_resale()
    }

    /// The same for one that may have a price of its own.
    fn this_fetches(&self, gadget: GadgetId) -> Dollars {
        price_of(gadget, self.career).rough() * self.best_resale()
    }

    fn best_resale(&self) -> f64 {
        self.career.shop.resale.rough().max(self.share_on_a_robot())
    }
}
