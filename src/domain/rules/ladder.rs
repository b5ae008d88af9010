//! What makes a Career of its seasons: divisions, levels, twists, starting stables and the cast.
//! `ladder.toml` explains each key and holds its default.

use strum::VariantArray;

use super::CareerRules;
use super::season_rules::Layer;
use super::validate::{Checked, MOST_POWER, distinct, each, money, require, share, within};
use super::{Description, Family, MOST_SLOTS, Rules, Style, tables};
use crate::domain::career::build::Weapon;
use crate::domain::ids::{DivisionId, GadgetId, Level, Name, RivalId, StableId, Tier, TwistId};
use crate::domain::robots::is_default;
use crate::domain::units::{Money, Power, Rate};

tables! {
    #[derive(Default)]
    struct Ladder {
        seasons: u32,
        after_winter: Rate,
        /// The night that has a house rule, as the final does, and on which the player meets the champion. 0 is none.
        #[serde(default, skip_serializing_if = "is_default")]
        house_night: u32,
        divisions: Vec<DivisionRules>,
        levels: Vec<LevelRules>,
        twists: Vec<Twist>,
        stables: Vec<StartingStable>,
        cast: Vec<Rival>,
    }
    struct DivisionRules {
        id: DivisionId,
        name: Name,
        scale: u32,
        extra_slots: u32,
        gadgets: u32,
        /// Those that a stable which is new to it has.
        #[serde(default, skip_serializing_if = "is_default")]
        perks: u32,
        /// What its rivals have beyond the level's.
        #[serde(default, skip_serializing_if = "is_default")]
        skill: Rate,
        /// One of the cast, who is in this division in every season.
        #[serde(default, skip_serializing_if = "is_default")]
        champion: Option<RivalId>,
    }
    struct LevelRules {
        description: Description,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        most_seasons: Option<u32>,
        #[serde(default)]
        rules: Layer,
    }
    struct Twist {
        id: TwistId,
        name: Name,
        description: Description,
        rules: Layer,
    }
    struct StartingStable {
        id: StableId,
        name: Name,
        description: Description,
        /// Left out, this and the robots are those of `start`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cash: Option<Money>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        robots: Vec<StartingRobot>,
        gadgets: Vec<GadgetId>,
    }
    struct StartingRobot {
        power: Power,
        weapon: Weapon,
    }
    struct Rival {
        id: RivalId,
        name: Name,
        face: Name,
        family: Family,
        style: Style,
        division: Tier,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        voice: Option<Voice>,
        /// The gadgets that it enters a division with, as far as it is due any, and is fond of.
        #[serde(default, skip_serializing_if = "is_default")]
        signature: Vec<GadgetId>,
    }
    /// The lines of a rival that the catalogues do not know.
    struct Voice {
        greeting: Description,
        gloat: Description,
        sulk: Description,
    }
    /// How good a Career's rivals are. Their luck and their knowledge are anyone's.
    struct RivalStrength {
        skill: Rate,
        power: Rate,
        extra_gadgets: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        legends: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        form: Rate,
        /// What a champion has more of each.
        #[serde(default, skip_serializing_if = "is_default")]
        champion_skill: Rate,
        #[serde(default, skip_serializing_if = "is_default")]
        champion_gadgets: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        champion_perks: u32,
        /// So that a build must stand up to an answer.
        #[serde(default, skip_serializing_if = "is_default")]
        refit_last: bool,
        /// Without it, a second season in a division is against rivals who have only what their trucks took.
        #[serde(default, skip_serializing_if = "is_default")]
        keep_up: bool,
    }
}

impl Ladder {
    pub fn division(&self, tier: Tier) -> Option<&DivisionRules> {
        self.divisions.get(tier.0.checked_sub(1)? as usize)
    }

    pub fn top_tier(&self) -> Tier {
        Tier(self.divisions.len() as u32)
    }

    pub fn top_level(&self) -> Level {
        Level(self.levels.len() as u32)
    }

    /// A level has the handicaps of those below it too.
    pub fn levels_up_to(&self, level: Level) -> &[LevelRules] {
        &self.levels[..self.levels.len().min(level.0 as usize)]
    }

    /// No level leaves too few to reach the top.
    pub fn seasons_at(&self, level: Level) -> u32 {
        let limits = self.levels_up_to(level).iter().filter_map(|level| level.most_seasons);
        limits.fold(self.seasons, u32::min).max(self.top_tier().0)
    }

    pub fn twist(&self, id: TwistId) -> Option<&Twist> {
        self.twists.iter().find(|twist| twist.id == id)
    }

    pub fn stable(&self, id: StableId) -> Option<&StartingStable> {
        self.stables.iter().find(|stable| stable.id == id)
    }

    pub fn rival(&self, id: RivalId) -> Option<&Rival> {
        self.cast.iter().find(|rival| rival.id == id)
    }

    /// A division does without one that a mod has taken out of the cast.
    pub fn champion(&self, tier: Tier) -> Option<&Rival> {
        self.rival(self.division(tier)?.champion?)
    }

    pub(super) fn validate(&self) -> Checked {
        each("career.ladder.divisions", &self.divisions, (1, 9), |division| {
            within("scale", division.scale, 1, 100)?;
            within("perks", division.perks, 0, 20)?;
            share("skill", division.skill)?;
            within("extra_slots", division.extra_slots, 0, MOST_SLOTS as u32)?;
            within("gadgets", division.gadgets, 0, 24)
        })?;
        distinct("career.ladder.divisions", &self.divisions, ".id", |division| division.id)?;
        require(
            "career.ladder.divisions",
            self.divisions.is_sorted_by_key(|division| division.extra_slots),
            "must not lose `extra_slots` on the way up, since robots keep their gadgets",
        )?;
        within("career.ladder.seasons", self.seasons, self.top_tier().0, 20)?;
        within("career.ladder.after_winter", self.after_winter, Rate::percent(5), Rate::ONE)?;
        each("career.ladder.levels", &self.levels, (1, 20), |level| {
            level.most_seasons.map_or(Ok(()), |most| within("most_seasons", most, 1, 20))
        })?;
        each("career.ladder.twists", &self.twists, (0, 100), |_| Ok(()))?;
        distinct("career.ladder.twists", &self.twists, ".id", |twist| twist.id)?;
        each("career.ladder.stables", &self.stables, (1, 50), StartingStable::validate)?;
        distinct("career.ladder.stables", &self.stables, ".id", |stable| stable.id)?;
        each("career.ladder.cast", &self.cast, (1, 200), |rival| {
            each("signature", &rival.signature, (0, 24), |_| Ok(()))?;
            within("division", rival.division.0, 1, 9)
        })?;
        within("career.ladder.house_night", self.house_night, 0, 100)?;
        distinct("career.ladder.cast", &self.cast, ".id", |rival| rival.id)
    }
}

impl DivisionRules {
    /// `career` is a whole Career's, and not one season's.
    pub fn power_cap(&self, career: &CareerRules) -> Power {
        Power(career.power_cap.0.saturating_mul(self.scale.into()))
    }

    pub fn slots(&self, career: &CareerRules) -> u32 {
        (career.slots + self.extra_slots).min(MOST_SLOTS as u32)
    }
}

impl StartingStable {
    pub fn cash(&self, rules: &Rules) -> Money {
        self.cash.unwrap_or(rules.start.cash)
    }

    /// Those of `start` take the weapons in turn.
    pub fn robots(&self, rules: &Rules) -> Vec<StartingRobot> {
        if !self.robots.is_empty() {
            return self.robots.clone();
        }
        let armed = rules.start.robots.iter().zip(Weapon::VARIANTS.iter().cycle());
        armed.map(|(&power, &weapon)| StartingRobot { power, weapon }).collect()
    }

    fn validate(&self) -> Checked {
        money("cash", self.cash.unwrap_or_default())?;
        each("robots", &self.robots, (0, 20), |robot| within("power", robot.power, Power::ONE, MOST_POWER))?;
        each("gadgets", &self.gadgets, (0, 20), |_| Ok(()))
    }
}

impl RivalStrength {
    pub(super) fn validate(&self) -> Checked {
        share("career.rivals.skill", self.skill)?;
        within("career.rivals.power", self.power, Rate::percent(5), Rate::ONE)?;
        share("career.rivals.champion_skill", self.champion_skill)?;
        within("career.rivals.champion_gadgets", self.champion_gadgets, 0, 12)?;
        within("career.rivals.champion_perks", self.champion_perks, 0, 12)?;
        share("career.rivals.form", self.form)?;
        within("career.rivals.legends", self.legends, 0, 12)?;
        within("career.rivals.extra_gadgets", self.extra_gadgets, 0, 12)
    }
}
