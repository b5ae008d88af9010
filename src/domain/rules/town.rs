//! The town that a Career's day is spent in: its numbers and its stops. `town.toml` explains each key.

use std::mem::take;

use super::deals::{Answer, Contract, Scene, validate_answers};
use super::validate::{Checked, distinct, each, money, naming, require, share, span, within};
use super::winter::WinterRules;
use super::words::{LINE, TITLE, Words};
use super::{Family, Rarity, Rules, Span, choices, tables};
use crate::domain::ids::{ContractId, Name, SceneId, SiteId, StopId, Symbol};
use crate::domain::time::Day;
use crate::domain::units::{Money, Rate, Wear};

choices! {
    /// What is done at a stop of the town.
    #[derive(strum::EnumString)]
    enum StopKind {
        Bookmaker,
        Pit,
        Yard,
        Workshop,
        Forge,
        Dealer,
        Exchange,
        Tournament,
        Sponsor,
        Scout,
        Scene,
    }
}

tables! {
    struct TownRules {
        first_cap: Rate,
        high_street: Rate,
        purse: Purse,
        dry_runs: u32,
        slowest_book: Rate,
        bouts: Vec<BoutRules>,
        grades: Vec<Grade>,
        defeat_wear: Wear,
        lot_power: Span<Rate>,
        gadget_share: Rate,
        fusing_price: Money,
        cash_premium: Rate,
        contracts_on_offer: u32,
        stops: Vec<Site>,
        scenes: Vec<Scene>,
        contracts: Vec<Contract>,
        winter: WinterRules,
    }

    struct Purse {
        won: Money,
        lost: Money,
    }

    /// One of a bookmaker's house robots.
    struct BoutRules {
        /// As a share of tonight's cap.
        power: Rate,
        /// As a share of the book's cap.
        cap: Rate,
    }

    /// One of the pit's house robots, and the gadget that it wears.
    struct Grade {
        power: Rate,
        rarity: Rarity,
        #[serde(default)]
        tuned: bool,
    }

    /// A place that can be a stop of the day's map.
    struct Site {
        id: SiteId,
        kind: StopKind,
        name: Words,
        keeper: Name,
        face: Name,
        lines: Vec<Words>,
        /// How often it turns up in each row.
        weights: [u32; 3],
        /// It is shut before this day of a Career's first season.
        #[serde(default)]
        first_day: Day,
        /// How many things a stable may do in one visit.
        choices: u32,
        /// What its prices are multiplied by.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        prices: Option<Rate>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        family: Option<Family>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        coin: Option<Symbol>,
        /// A scout's.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        answers: Vec<Answer>,
    }
}

impl StopKind {
    /// Whether its keeper asks prices, which a discount could lower.
    pub(crate) fn has_prices(self) -> bool {
        matches!(self, Self::Workshop | Self::Forge | Self::Dealer)
    }

    /// Whether a second choice in one visit could mean anything there.
    pub(crate) fn takes_many_choices(self) -> bool {
        !matches!(self, Self::Sponsor | Self::Scout | Self::Scene | Self::Tournament)
    }
}

impl Rules {
    /// `None` in Classic, and under the rules of release 2, whose day was ten actions.
    pub(crate) fn town(&self) -> Option<&TownRules> {
        self.career.as_ref()?.town.as_ref()
    }
}

const MOST_SHARE: Rate = Rate::whole(20);

impl TownRules {
    pub fn site(&self, id: SiteId) -> Option<&Site> {
        self.stops.iter().find(|site| site.id == id)
    }

    /// How much harder a bargain this place drives than others do.
    pub fn markup_at(&self, stop: StopId) -> Rate {
        if stop.is_on_the_high_street() { self.high_street } else { Rate::ONE }
    }

    pub fn scene(&self, id: SceneId) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.id == id)
    }

    pub fn contract(&self, id: ContractId) -> Option<&Contract> {
        self.contracts.iter().find(|contract| contract.id == id)
    }

    /// Those that can turn up: all but the closed ones, and any that pay in a coin which the rules lack.
    pub fn scenes_in_play(&self, rules: &Rules) -> Vec<&Scene> {
        let is_open =
            |scene: &&Scene| rules.career.iter().all(|career| !career.closed.scenes.contains(&scene.id));
        let can_be_paid = |scene: &&Scene| scene.answers.iter().all(|one| one.can_be_paid(rules));
        self.scenes.iter().filter(is_open).filter(can_be_paid).collect()
    }

    pub fn contracts_in_play(&self, rules: &Rules) -> Vec<&Contract> {
        self.contracts.iter().filter(|contract| contract.can_be_paid(rules)).collect()
    }

    /// Whether a place has anything to offer. One that has not is on no map.
    pub fn has_stock_for(&self, site: &Site, rules: &Rules) -> bool {
        match site.kind {
            StopKind::Scene => !self.scenes_in_play(rules).is_empty(),
            StopKind::Sponsor => !self.contracts_in_play(rules).is_empty(),
            StopKind::Scout => site.answers.iter().all(|answer| answer.can_be_paid(rules)),
            _ => site.coin.is_none_or(|coin| rules.coin(coin).is_some()),
        }
    }

    pub(super) fn validate(&self) -> Checked {
        within("career.town.first_cap", self.first_cap, Rate::percent(5), Rate::ONE)?;
        within("career.town.high_street", self.high_street, Rate::ONE, Rate::whole(3))?;
        money("career.town.purse.won", self.purse.won)?;
        money("career.town.purse.lost", self.purse.lost)?;
        within("career.town.dry_runs", self.dry_runs, 0, 20)?;
        share("career.town.slowest_book", self.slowest_book)?;
        each("career.town.bouts", &self.bouts, (1, 3), |bout| {
            within("power", bout.power, Rate::percent(5), MOST_SHARE)?;
            within("cap", bout.cap, Rate::percent(5), MOST_SHARE)
        })?;
        each("career.town.grades", &self.grades, (1, 3), |grade| {
            within("power", grade.power, Rate::percent(5), MOST_SHARE)
        })?;
        within("career.town.defeat_wear", self.defeat_wear, Wear::ZERO, Wear::MAX)?;
        span("career.town.lot_power", self.lot_power, Rate::percent(5), Rate::ONE)?;
        share("career.town.gadget_share", self.gadget_share)?;
        money("career.town.fusing_price", self.fusing_price)?;
        within("career.town.cash_premium", self.cash_premium, Rate::ZERO, MOST_SHARE)?;
        within("career.town.contracts_on_offer", self.contracts_on_offer, 1, 3)?;

        each("career.town.stops", &self.stops, (1, 100), |site| naming(site.id, site.validate()))?;
        distinct("career.town.stops", &self.stops, ".id", |site| site.id)?;
        each("career.town.scenes", &self.scenes, (0, 500), |scene| naming(scene.id, scene.validate()))?;
        distinct("career.town.scenes", &self.scenes, ".id", |scene| scene.id)?;
        each("career.town.contracts", &self.contracts, (0, 200), |one| naming(one.id, one.validate()))?;
        distinct("career.town.contracts", &self.contracts, ".id", |contract| contract.id)?;
        self.winter.validate()
    }

    /// Leaves only its numbers, and gives what it was.
    pub(super) fn take_lists(&mut self) -> Self {
        let (stops, scenes, contracts) =
            (take(&mut self.stops), take(&mut self.scenes), take(&mut self.contracts));
        let (perks, traits) = (take(&mut self.winter.perks), take(&mut self.winter.traits));
        Self {
            stops,
            scenes,
            contracts,
            winter: WinterRules { perks, traits, ..self.winter },
            ..self.clone()
        }
    }

    pub(super) fn with_lists_of(self, other: Self) -> Self {
        let Self { stops, scenes, contracts, winter: WinterRules { perks, traits, .. }, .. } = other;
        Self { stops, scenes, contracts, winter: WinterRules { perks, traits, ..self.winter }, ..self }
    }

    /// Multiplies its sums and its points of power, for a higher division.
    pub(super) fn grow(&mut self, scale: i64) {
        for sum in [&mut self.purse.won, &mut self.purse.lost, &mut self.fusing_price] {
            sum.0 = sum.0.saturating_mul(scale);
        }
        let of_stops = self.stops.iter_mut().flat_map(|site| &mut site.answers);
        let answers = of_stops.chain(self.scenes.iter_mut().flat_map(|scene| &mut scene.answers));
        let of_answers = answers.flat_map(|answer| [&mut answer.deal, &mut answer.otherwise]);
        let of_contracts = self.contracts.iter_mut().flat_map(|one| [&mut one.reward, &mut one.forfeit]);
        of_answers.chain(of_contracts).for_each(|deal| deal.grow(scale));
        self.winter.grow(scale);
    }
}

impl Site {
    fn validate(&self) -> Checked {
        self.name.check("name", TITLE)?;
        within("face", self.face.as_str().chars().count(), 1, 5)?;
        each("lines", &self.lines, (1, 20), |line| line.check("", LINE))?;
        each("weights", &self.weights, (3, 3), |&weight| within("", weight, 0, 1000))?;
        within("choices", self.choices, 1, if self.kind.takes_many_choices() { 9 } else { 1 })?;

        let has_prices = self.kind.has_prices();
        require(
            "prices",
            has_prices || self.prices.is_none(),
            "goes only with a workshop, a forge or a dealer",
        )?;
        within("prices", self.prices.unwrap_or(Rate::ONE), Rate::percent(50), MOST_SHARE)?;

        let is_a_dealer = self.kind == StopKind::Dealer;
        require(
            "kind",
            !is_a_dealer || self.coin.is_some(),
            "needs `coin`, the symbol that its prices are in",
        )?;
        require("coin", is_a_dealer || self.coin.is_none(), "goes only with a dealer")?;
        require("family", is_a_dealer || self.family.is_none(), "goes only with a dealer")?;

        if self.kind == StopKind::Scout {
            return validate_answers(&self.answers);
        }
        require("answers", self.answers.is_empty(), "go only with a scout; write a story as a scene")
    }
}
