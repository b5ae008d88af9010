//! One season's rules: a Career's own, with its level and its twist laid over them, grown to its division.

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toml::Table;

use super::ladder::DivisionRules;
use super::layers::{INHERITING, as_json, entries_of, merge, take_table};
use super::validate::{Checked, require};
use super::{CareerRules, Rules, RulesError, TownRules};
use crate::domain::career::progress::Progress;
use crate::domain::career::ring::Bench;
use crate::domain::ids::{Level, Tier, TwistId};
use crate::domain::json;
use crate::domain::units::{Money, Power, Rate};

/// Some keys of the rules, written as in a rules file.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Layer(Map<String, Value>);

/// A stable must fit into the next season whole, so no layer may change these.
const FIXED_KEYS: [&str; 19] = [
    "career.gadgets",
    "career.recipes",
    "career.sets",
    "career.makers",
    "career.house_rules",
    "career.feats",
    "career.closed",
    "career.ladder",
    "career.town.stops",
    "career.town.scenes",
    "career.town.contracts",
    "career.town.winter.perks",
    "career.town.winter.traits",
    "career.slots",
    "career.locker",
    "career.garage",
    "career.power_cap",
    "rivals.count",
    "coins",
];

impl Layer {
    fn check(&self) -> Checked {
        FIXED_KEYS.into_iter().try_for_each(|key| {
            let mut path = key.split('.');
            let first = path.next().and_then(|table| self.0.get(table));
            let found = path.fold(first, |table, key| table?.get(key));
            require(key, found.is_none(), "must stay the same through a Career, so set it outside this layer")
        })
    }

    /// Here a table of defaults sets its keys on every entry of its list, since all are filled in already.
    fn lay_over(&self, rules: &mut Table) -> Checked {
        let mut layer = as_table(&json::text(self))?;
        for (list, _, defaults) in INHERITING {
            let keys = take_table(&mut layer, defaults)?;
            entries_of(rules, list).for_each(|entry| merge(entry, keys.clone()));
        }
        merge(rules, layer);
        Ok(())
    }
}

fn as_table(json: &str) -> Result<Table, RulesError> {
    serde_json::from_str(json).map_err(|error| RulesError::new("rules", error))
}

impl Rules {
    fn career_rules(&self) -> Result<&CareerRules, RulesError> {
        self.career
            .as_deref()
            .ok_or_else(|| RulesError::new("career", "is missing, so these are Classic's rules"))
    }

    /// These rules as they stand in one season of their Career.
    pub(crate) fn for_season(
        &self,
        level: Level,
        tier: Tier,
        twist: Option<TwistId>,
    ) -> Result<Self, RulesError> {
        let ladder = &self.career_rules()?.ladder;
        let division = ladder.division(tier);
        let division = division
            .ok_or_else(|| RulesError::new("career.ladder.divisions", format_args!("has no entry {tier}")))?;
        let levels = ladder.levels_up_to(level).iter().map(|level| &level.rules);
        let twist = twist.and_then(|id| ladder.twist(id)).map(|twist| &twist.rules);
        let mut rules = self.with_layers(levels.chain(twist))?;
        rules.grow_to(division);
        rules.career.iter_mut().for_each(|career| career.ladder.seasons = ladder.seasons_at(level));
        rules.validate().map(|()| rules)
    }

    /// The same for the season that a Career has come to, without what is closed in it.
    pub(crate) fn for_progress(&self, progress: &Progress) -> Result<Self, RulesError> {
        let mut rules = self.for_season(progress.level, progress.tier, progress.twist)?;
        rules.career.iter_mut().for_each(|career| career.closed = progress.closed.clone());
        Ok(rules)
    }

    /// These rules as they stand in an exhibition: two stables, no money, and a computer that picks its best.
    pub(crate) fn for_exhibition(&self, tier: Tier) -> Result<Self, RulesError> {
        let mut rules = self.for_season(Level(1), tier, None)?;
        rules.rivals.count = 1;
        if let Some(career) = &mut rules.career {
            career.rivals.skill = Rate::ONE;
            career.draft.cash = Money::ZERO;
        }
        rules.validate().map(|()| rules)
    }

    /// A season's rules with only what one match needs, so that they fit a small file.
    pub(crate) fn for_one_match(&self, benches: &[Bench; 2]) -> Self {
        let mut rules = Self { tournaments: Vec::new(), ..self.clone() };
        rules.rivals.count = 1;
        let Some(career) = &mut rules.career else { return rules };
        let robots = || benches.iter().flat_map(|bench| &bench.robots);
        let fitted = robots().flat_map(|robot| &robot.build.gadgets);
        let with_its_originals = |id| std::iter::successors(Some(id), |&id| career.gadget(id)?.original());
        let used = Vec::from_iter(fitted.flat_map(|owned| with_its_originals(owned.id)));
        career.gadgets.retain(|gadget| used.contains(&gadget.id));
        career
            .house_rules
            .retain(|rule| benches.iter().any(|bench| bench.record.house_rule == Some(rule.id)));
        (career.recipes, career.feats, career.closed, career.ladder.twists) = Default::default();
        (career.rivals.skill, career.draft.cash) = (Rate::ONE, Money::ZERO);
        // A list that may not be empty keeps its first.
        career.ladder.levels.truncate(1);
        career.ladder.stables.truncate(1);
        career.ladder.cast.truncate(1);
        if let Some(town) = &mut career.town {
            town.stops.truncate(1);
            (town.scenes, town.contracts, town.winter.perks) = Default::default();
            town.winter.traits.retain(|one| robots().any(|robot| robot.heritage == Some(one.id)));
        }
        rules
    }

    /// Tries the seasons that a Career could come to, so that none stops it halfway. A sum that fits the
    /// division of the largest scale fits the others.
    pub(crate) fn check_seasons(&self) -> Checked {
        let ladder = &self.career_rules()?.ladder;
        let blame = |entry: String| {
            move |error: RulesError| RulesError::new(format!("{entry}.{}", error.key), error.problem)
        };
        let blame_level = |level: Level| blame(format!("career.ladder.levels[{}].rules", level.0 - 1));
        let levels = || (1..=ladder.top_level().0).map(Level);
        for level in levels() {
            self.for_season(level, Tier(1), None).map_err(blame_level(level))?;
        }
        for at in 0..ladder.divisions.len() {
            self.for_season(Level(1), Tier(at as u32 + 1), None).map_err(|error| {
                let scale = format!("career.ladder.divisions[{at}].scale");
                match error.key.starts_with("career.town.") {
                    true => RulesError::new(
                        error.key,
                        format_args!("{}, once {scale} has multiplied it", error.problem),
                    ),
                    false => RulesError::new(scale, format_args!("is too large, as {error}")),
                }
            })?;
        }
        let largest = (1..).map(Tier).zip(&ladder.divisions).max_by_key(|(_, division)| division.scale);
        let largest = largest.map_or(Tier(1), |(tier, _)| tier);
        for level in levels() {
            self.for_season(level, largest, None).map_err(blame_level(level))?;
            for (at, twist) in ladder.twists.iter().enumerate() {
                let season = self.for_season(level, largest, Some(twist.id));
                season.map_err(blame(format!("career.ladder.twists[{at}].rules")))?;
            }
        }
        Ok(())
    }

    /// The result is not checked yet.
    fn with_layers<'l>(&self, layers: impl Iterator<Item = &'l Layer>) -> Result<Self, RulesError> {
        let mut layers = layers.filter(|layer| !layer.0.is_empty()).peekable();
        let mut bare = self.clone();
        let Some(career) = bare.career.as_mut().filter(|_| layers.peek().is_some()) else { return Ok(bare) };
        // They are most of the text, and no layer may touch them.
        let gadgets = take(&mut career.gadgets);
        let ladder = take(&mut career.ladder);
        let builds = (
            take(&mut career.recipes),
            take(&mut career.sets),
            take(&mut career.makers),
            take(&mut career.house_rules),
            take(&mut career.feats),
        );

        let lists = career.town.as_mut().map(TownRules::take_lists);
        let mut table = as_table(&json::text(&bare))?;
        for layer in layers {
            layer.check()?;
            layer.lay_over(&mut table)?;
        }
        let mut rules = Self::unchecked(as_json(table.into()))?;
        if let Some(career) = &mut rules.career {
            career.gadgets = gadgets;
            career.ladder = ladder;
            (career.recipes, career.sets, career.makers, career.house_rules, career.feats) = builds;
            career.town = career.town.take().zip(lists).map(|(town, lists)| town.with_lists_of(lists));
        }
        Ok(rules)
    }

    /// Powers, and the sums that go with them, grow alike, so a division plays like the first, but for its slots.
    /// A point of power keeps its price, since a robot needs that many more of them.
    fn grow_to(&mut self, division: &DivisionRules) {
        let Some(career) = &mut self.career else { return };
        let scale = i64::from(division.scale);
        let grow_power = |power: &mut Power| power.0 = power.0.saturating_mul(scale);
        let grow_money = |money: &mut Money| money.0 = money.0.saturating_mul(scale);

        (career.power_cap, career.slots) = (division.power_cap(career), division.slots(career));
        career.rivals.skill = (career.rivals.skill + division.skill).min(Rate::ONE.max(career.rivals.skill));
        let powers = [&mut self.yard.power.min, &mut self.yard.power.max];
        powers.into_iter().chain(&mut self.start.robots).for_each(grow_power);
        let sums = [
            &mut self.start.cash,
            &mut self.fight.min_bet,
            &mut self.workshop.repair_per_point,
            &mut career.hardship,
            &mut career.coin_lot,
            &mut career.book.cap,
            &mut career.crew.hand_price,
            &mut career.draft.cash,
            &mut career.draft.fresh_price,
            &mut career.shop.weapon_price,
            &mut career.shop.tuning_price,
        ];
        sums.into_iter().chain(career.shop.prices.each_mut()).for_each(grow_money);
        career.town.iter_mut().for_each(|town| town.grow(scale));
        self.coins.iter_mut().for_each(|coin| grow_money(&mut coin.depth));
        for tournament in &mut self.tournaments {
            grow_power(&mut tournament.card.base);
            grow_power(&mut tournament.card.per_day);
            tournament.prizes.iter_mut().chain([&mut tournament.fee]).for_each(grow_money);
        }
        career.grow_builds(scale);
    }
}
