//! Scenes and contracts as data. Both come to a [`Deal`], which the game words itself, so its stated cost is its real one.

use super::validate::{Checked, MOST_MONEY, MOST_POWER, each, money, require, within};
use super::words::{LINE, STORY, TITLE, Words};
use super::{Family, Rarity, Rules, choices, tables};
use crate::domain::career::build::Weapon;
use crate::domain::ids::{ContractId, RivalId, SceneId, Symbol};
use crate::domain::robots::is_default;
use crate::domain::units::{Money, Power, Rate, Wear};

choices! {
    /// The robots that a deal acts on.
    #[derive(Default)]
    enum Whom {
        /// Of tonight's team, by power.
        #[default]
        Strongest,
        Weakest,
        MostWorn,
        Team,
    }

    /// What a sponsor asks of tonight's match.
    enum Term {
        Win,
        NoBoost,
        EveryBoost,
        BoostFirst,
        BoostLast,
        LeadWeakest,
        LeadStrongest,
        TwoRobots,
        Sweep,
        FullDistance,
        Comeback,
        FirstBlood,
        TwoWinners,
        WeakestWins,
        Upset,
        AgainstThePairing,
        BareRobot,
        WornRobot,
        TwinWeapons,
    }
}

/// Declares [`Deal`], every key of which may be left out.
macro_rules! deal {
    ($($(#[$meta:meta])* $field:ident: $kind:ty,)*) => {
        tables! {
            /// What a stable gives and gets.
            #[derive(Default)]
            struct Deal {
                $($(#[$meta])* #[serde(default, skip_serializing_if = "is_default")] $field: $kind,)*
            }
        }
    };
}

deal! {
    /// Below zero, a price.
    cash: Money,
    /// So many dollars' worth of `coin`, at its anchor.
    coins: Money,
    coin: Option<Symbol>,
    /// Added to tonight's purse, if the match is won.
    win_bonus: Money,
    /// Whom `power`, `wear`, `weapon`, `tune` and `fame` act on.
    on: Whom,
    power: Power,
    /// Below zero, it mends.
    wear: Wear,
    weapon: Option<Weapon>,
    /// Tunes the first gadget that is not tuned yet.
    tune: bool,
    /// Wins that the book learns of; below zero, that it forgets.
    fame: i32,
    /// One of this rarity, which the stop shows beforehand.
    gadget: Option<Rarity>,
    family: Option<Family>,
    tuned: bool,
    /// Costs the spare that has lain longest in the locker.
    spare: bool,
    /// A robot with this share of tonight's cap.
    robot: Rate,
    hand: bool,
    /// For tonight's match.
    boosts: i32,
    /// What tonight's team fights at beyond its usual power: 10% is x1.1.
    form: Rate,
    dry_runs: u32,
    /// Tonight's rival may only fill empty slots at the refit.
    pin: bool,
    /// Word of the next story.
    tip: bool,
    /// Every stop of the next row is within reach.
    shortcut: bool,
}

tables! {
    struct Scene {
        id: SceneId,
        title: Words,
        /// The member of the cast whose face it shows.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        with: Option<RivalId>,
        story: Words,
        answers: Vec<Answer>,
    }

    struct Answer {
        say: Words,
        /// What follows, in a line.
        then: Words,
        deal: Deal,
        /// Makes it a gamble: `deal` with this chance, and else `otherwise`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        chance: Option<Rate>,
        #[serde(default, skip_serializing_if = "is_default")]
        otherwise: Deal,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        or_else: Option<Words>,
    }

    struct Contract {
        id: ContractId,
        /// The sponsor's.
        name: Words,
        pitch: Words,
        term: Term,
        /// Whether it is kept even in a match that is lost.
        #[serde(default, skip_serializing_if = "is_default")]
        win_or_lose: bool,
        reward: Deal,
        #[serde(default, skip_serializing_if = "is_default")]
        forfeit: Deal,
    }
}

impl Deal {
    pub fn needs_a_robot(&self) -> bool {
        !self.power.is_zero() || !self.wear.is_zero() || self.weapon.is_some() || self.tune || self.fame != 0
    }

    pub fn helps_tonight(&self) -> bool {
        self.boosts > 0
            || self.form.is_positive()
            || self.win_bonus.is_positive()
            || self.dry_runs > 0
            || self.pin
    }

    /// Whether any of it is over with tonight's match.
    fn is_for_tonight(&self) -> bool {
        self.helps_tonight() || self.boosts != 0 || !self.form.is_zero()
    }

    /// False if a mod has dropped the coin that it pays in.
    fn can_be_paid(&self, rules: &Rules) -> bool {
        self.coin.is_none_or(|coin| rules.coin(coin).is_some())
    }

    pub(super) fn grow(&mut self, scale: i64) {
        for amount in [&mut self.cash.0, &mut self.coins.0, &mut self.win_bonus.0, &mut self.power.0] {
            *amount = amount.saturating_mul(scale);
        }
    }

    fn validate(&self, key: &str) -> Checked {
        if *self == Self::default() {
            return Ok(());
        }
        self.validate_keys().map_err(|error| error.under(key))
    }

    fn validate_keys(&self) -> Checked {
        within("cash", self.cash, -MOST_MONEY, MOST_MONEY)?;
        money("coins", self.coins)?;
        require("coins", self.coins.is_zero() || self.coin.is_some(), "needs `coin`, the symbol to pay in")?;
        require(
            "coin",
            self.coin.is_none() || self.coins.is_positive(),
            "needs `coins`, their worth in dollars",
        )?;
        money("win_bonus", self.win_bonus)?;
        let has_a_use = self.on == Whom::default() || self.needs_a_robot();
        require("on", has_a_use, "goes only with `power`, `wear`, `weapon`, `tune` or `fame`")?;
        within("power", self.power, -MOST_POWER, MOST_POWER)?;
        within("wear", self.wear, -Wear::MAX, Wear::MAX)?;
        within("fame", self.fame, -1000, 1000)?;
        let needs_a_gadget = "goes only with `gadget`, a rarity";
        require("family", self.family.is_none() || self.gadget.is_some(), needs_a_gadget)?;
        require("tuned", !self.tuned || self.gadget.is_some(), needs_a_gadget)?;
        within("robot", self.robot, Rate::ZERO, Rate::ONE)?;
        within("boosts", self.boosts, -4, 4)?;
        within("form", self.form, Rate::percent(-50), Rate::ONE)?;
        within("dry_runs", self.dry_runs, 0, 20)
    }
}

impl Answer {
    /// The one of its deals that brings a gadget.
    pub fn deal_with_a_gadget(&self) -> Option<&Deal> {
        [&self.deal, &self.otherwise].into_iter().find(|deal| deal.gadget.is_some())
    }

    pub(super) fn can_be_paid(&self, rules: &Rules) -> bool {
        self.deal.can_be_paid(rules) && self.otherwise.can_be_paid(rules)
    }

    fn validate(&self) -> Checked {
        self.say.check("say", LINE / 2)?;
        self.then.check("then", LINE)?;
        self.deal.validate("deal")?;
        self.otherwise.validate("otherwise")?;
        let one_gadget = self.deal.gadget.is_none() || self.otherwise.gadget.is_none();
        require("otherwise.gadget", one_gadget, "is the answer's second; a stop shows one gadget for each")?;

        let is_a_gamble = self.chance.is_some();
        within("chance", self.chance.unwrap_or(Rate::percent(50)), Rate::percent(1), Rate::percent(99))?;
        require("chance", !is_a_gamble || self.or_else.is_some(), "needs `or_else`, the line for bad luck")?;
        require("otherwise", is_a_gamble || is_default(&self.otherwise), "goes only with `chance`")?;
        require("or_else", is_a_gamble || self.or_else.is_none(), "goes only with `chance`")?;
        self.or_else.iter().try_for_each(|line| line.check("or_else", LINE))
    }
}

pub(super) fn validate_answers(answers: &[Answer]) -> Checked {
    each("answers", answers, (1, 3), Answer::validate)
}

impl Scene {
    pub(super) fn validate(&self) -> Checked {
        self.title.check("title", TITLE)?;
        self.story.check("story", STORY)?;
        validate_answers(&self.answers)
    }
}

impl Contract {
    pub(super) fn can_be_paid(&self, rules: &Rules) -> bool {
        self.reward.can_be_paid(rules) && self.forfeit.can_be_paid(rules)
    }

    pub(super) fn validate(&self) -> Checked {
        self.name.check("name", TITLE)?;
        self.pitch.check("pitch", LINE)?;
        for (key, deal) in [("reward", &self.reward), ("forfeit", &self.forfeit)] {
            deal.validate(key)?;
            let is_in_time = !deal.is_for_tonight() && !deal.shortcut;
            require(key, is_in_time, "comes after the match, so it can hold nothing for today or tonight")?;
        }
        require("forfeit.gadget", self.forfeit.gadget.is_none(), "goes only with the reward")
    }
}
