//! The numbers that only a Career has. `career.toml` explains each key and holds its default.

use super::ladder::{Ladder, RivalStrength};
use super::validate::{Checked, MOST_POWER, money, require, share, within};
use super::{Content, Feat, Gadget, HouseRule, MakersTrait, Rarity, Recipe, Rules, Set, TownRules, tables};
use crate::domain::career::build::Weapon;
use crate::domain::ids::GadgetId;
use crate::domain::robots::is_default;
use crate::domain::units::{Money, Power, Rate, Wear};

/// The solver looks at every way that a match can go, so these three bound its work.
pub const TEAM: usize = 3;
pub const MOST_SLOTS: usize = 4;
pub const MOST_BOOSTS: u8 = 4;

pub const MOST_HANDS: u32 = 100;

tables! {
    struct CareerRules {
        power_cap: Power,
        slots: u32,
        garage: u32,
        locker: u32,
        weapon: Rate,
        reversed: bool,
        hardship: Money,
        forecast: bool,
        rivals: RivalStrength,
        book: BookRules,
        crew: CrewRules,
        power: PowerRules,
        ring: RingRules,
        draft: DraftRules,
        shop: ShopRules,
        finds: FindRules,
        /// A stable that gains a gadget which it has tunes its own instead.
        #[serde(default, skip_serializing_if = "is_default")]
        one_of_each: bool,
        /// All that makes up for a robot's wear brings it to full power and no further.
        #[serde(default, skip_serializing_if = "is_default")]
        wear_made_up_once: bool,
        /// What a gadget that counts coins takes for one.
        #[serde(default, skip_serializing_if = "is_default")]
        coin_lot: Money,
        gadgets: Vec<Gadget>,
        #[serde(default, skip_serializing_if = "is_default")]
        recipes: Vec<Recipe>,
        #[serde(default, skip_serializing_if = "is_default")]
        sets: Vec<Set>,
        #[serde(default, skip_serializing_if = "is_default")]
        makers: Vec<MakersTrait>,
        #[serde(default, skip_serializing_if = "is_default")]
        house_rules: Vec<HouseRule>,
        #[serde(default, skip_serializing_if = "is_default")]
        feats: Vec<Feat>,
        /// Only a season's rules have it, from its Career's progress.
        #[serde(default, skip_serializing_if = "is_default")]
        closed: Content,
        ladder: Ladder,
        /// Only the rules that release 2 stored have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        town: Option<TownRules>,
    }
    struct BookRules {
        learns_in: u32,
        cap: Money,
    }
    struct CrewRules {
        points: Wear,
        hand_points: Wear,
        hand_price: Money,
        most_hands: u32,
    }
    struct PowerRules {
        price: Money,
        price_at_cap: Money,
    }
    struct RingRules {
        boosts: u32,
        boost: Rate,
        fatigue: Rate,
    }
    struct DraftRules {
        cards: u32,
        cards_after_defeat: u32,
        cash: Money,
        fresh_price: Money,
        weights: ByRarity<u32>,
        /// What a card's weight gains for each gadget of its family that the stable has.
        #[serde(default, skip_serializing_if = "is_default")]
        lean: Rate,
        /// The same, if it would complete a recipe.
        #[serde(default, skip_serializing_if = "is_default")]
        lean_to_recipes: Rate,
    }
    struct ShopRules {
        gadgets: u32,
        prices: ByRarity<Money>,
        resale: Rate,
        weapon_price: Money,
        tuning_price: Money,
        tuning: Rate,
        tuned_bonus: Rate,
        #[serde(default, skip_serializing_if = "is_default")]
        tuned_adds: Rate,
    }
    struct FindRules {
        at_the_start: u32,
        prize_places: u32,
        on_a_yard_robot: Rate,
        tuned: Rate,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByRarity<T> {
    common: T,
    uncommon: T,
    rare: T,
}

impl<T: Copy> ByRarity<T> {
    pub fn of(&self, rarity: Rarity) -> T {
        match rarity {
            Rarity::Common => self.common,
            Rarity::Uncommon => self.uncommon,
            Rarity::Rare | Rarity::Legend => self.rare,
        }
    }

    pub(super) fn each_mut(&mut self) -> [&mut T; 3] {
        [&mut self.common, &mut self.uncommon, &mut self.rare]
    }

    fn check(&self, key: &str, check: impl Fn(&str, T) -> Checked) -> Checked {
        check(&format!("{key}.common"), self.common)?;
        check(&format!("{key}.uncommon"), self.uncommon)?;
        check(&format!("{key}.rare"), self.rare)
    }
}

impl CareerRules {
    pub fn gadget(&self, id: GadgetId) -> Option<&Gadget> {
        self.gadgets.iter().find(|gadget| gadget.id == id)
    }

    /// A gadget, or an heir's trait.
    pub fn gadget_or_trait(&self, id: GadgetId) -> Option<&Gadget> {
        self.gadget(id).or_else(|| self.town.as_ref()?.winter.heirs_trait(id))
    }

    pub fn is_a_legend(&self, id: GadgetId) -> bool {
        self.gadget(id).is_some_and(|gadget| gadget.rarity == Rarity::Legend)
    }

    /// How often a gadget turns up.
    pub fn weight_of(&self, gadget: &Gadget) -> u32 {
        let is_drawn = gadget.rarity != Rarity::Legend && !self.closed.gadgets.contains(&gadget.id);
        if is_drawn { self.draft.weights.of(gadget.rarity) } else { 0 }
    }

    /// The weapon against which this one wins the pairing.
    pub fn prey_of(&self, weapon: Weapon) -> Weapon {
        if self.reversed { weapon.beats().beats() } else { weapon.beats() }
    }

    pub(super) fn validate(&self, rules: &Rules) -> Checked {
        within("season.days", rules.season.days, 1, 100)?;
        within("rivals.count", rules.rivals.count, 1, 31)?;
        require(
            "clock.live",
            !rules.clock.live && rules.clock.catch_up_days == 0,
            "has no place in a Career, whose days are counted in actions",
        )?;
        within("career.power_cap", self.power_cap, Power::ONE, MOST_POWER)?;
        within("career.slots", self.slots, 0, MOST_SLOTS as u32)?;
        within("career.garage", self.garage, (rules.start.robots.len() as u32).max(1), 20)?;
        within("career.locker", self.locker, 1, 20)?;
        within("career.weapon", self.weapon, Rate::ONE, Rate::whole(10))?;
        within("career.book.learns_in", self.book.learns_in, 1, 1000)?;
        money("career.hardship", self.hardship)?;
        money("career.book.cap", self.book.cap)?;
        within("career.crew.points", self.crew.points, Wear::ZERO, Wear::whole(10_000))?;
        within("career.crew.hand_points", self.crew.hand_points, Wear::ZERO, Wear::whole(10_000))?;
        money("career.crew.hand_price", self.crew.hand_price)?;
        within("career.crew.most_hands", self.crew.most_hands, 0, MOST_HANDS)?;
        within("career.power.price", self.power.price, Money::CENT, Money::whole(100_000))?;
        within(
            "career.power.price_at_cap",
            self.power.price_at_cap,
            self.power.price,
            Money::whole(100_000),
        )?;
        within("career.ring.boosts", self.ring.boosts, 0, MOST_BOOSTS.into())?;
        within("career.ring.boost", self.ring.boost, Rate::ONE, Rate::whole(10))?;
        within("career.ring.fatigue", self.ring.fatigue, Rate::percent(10), Rate::ONE)?;
        self.validate_finds()?;
        self.rivals.validate()?;
        self.ladder.validate()?;
        self.town.iter().try_for_each(TownRules::validate)?;
        money("career.coin_lot", self.coin_lot)?;
        self.validate_builds()?;
        self.validate_feats()
    }

    fn validate_finds(&self) -> Checked {
        let Self { draft, shop, finds, .. } = self;
        within("career.draft.cards", draft.cards, 1, 4)?;
        within("career.draft.cards_after_defeat", draft.cards_after_defeat, 1, 4)?;

        money("career.draft.cash", draft.cash)?;
        money("career.draft.fresh_price", draft.fresh_price)?;
        draft.weights.check("career.draft.weights", |key, weight| within(key, weight, 0, 1000))?;
        within("career.draft.lean", draft.lean, Rate::ZERO, Rate::whole(10))?;
        within("career.draft.lean_to_recipes", draft.lean_to_recipes, Rate::ZERO, Rate::whole(100))?;
        within("career.shop.tuned_adds", shop.tuned_adds, Rate::ZERO, Rate::whole(3))?;
        within("career.shop.gadgets", shop.gadgets, 0, 4)?;
        shop.prices.check("career.shop.prices", money)?;
        // A gadget can be had for half of its price, so any more would pay for buying it.
        within("career.shop.resale", shop.resale, Rate::ZERO, Rate::percent(50))?;
        money("career.shop.weapon_price", shop.weapon_price)?;
        money("career.shop.tuning_price", shop.tuning_price)?;
        within("career.shop.tuning", shop.tuning, Rate::ONE, Rate::whole(3))?;
        within("career.shop.tuned_bonus", shop.tuned_bonus, Rate::ONE, Rate::whole(3))?;
        within("career.finds.at_the_start", finds.at_the_start, 0, self.locker)?;
        within("career.finds.prize_places", finds.prize_places, 0, 32)?;
        share("career.finds.tuned", finds.tuned)?;
        share("career.finds.on_a_yard_robot", finds.on_a_yard_robot)
    }
}
