//! Robots: what they are worth, and all that can be done with them.

pub mod dealing;
pub mod fight;
mod matchup;
pub mod sponsor;
pub mod workshop;
pub mod yard;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use matchup::Matchup;
pub use sponsor::Bout;

use super::career::build::{Build, Weapon};
use super::career::history::{Debut, History};
use super::career::shop::price_of;
use super::event::{Event, Place};
use super::ids::{GadgetId, Maker, Name, PlayerId, RobotId};
use super::math::mul_div_down;
use super::player::Player;
use super::rng::Dice;
use super::rules::Rules;
use super::time::Tick;
use super::units::{Money, Power, Rate, Wear};
use super::world::World;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Robot {
    pub id: RobotId,
    pub name: Name,
    pub maker: Maker,
    pub power: Power,
    pub wear: Wear,
    /// The house's standing offer for it. This and `cost` are its owner's business, so outside the
    /// domain they are read through a [`Player`], and a view has only its own.
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::domain) offer: Option<Money>,
    /// What its owner has paid for it, with upgrades and repairs. A first robot of `start.robots` starts at its worth.
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::domain) cost: Money,
    #[serde(skip_serializing_if = "is_default")]
    pub upgrades: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub fights: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub wins: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub sold_by: Vec<PlayerId>,
    /// Put in the yard by the referee, so it takes no room on the shelf.
    #[serde(skip_serializing_if = "is_default")]
    pub staged: bool,
    /// Empty outside a Career.
    #[serde(skip_serializing_if = "is_default")]
    pub build: Build,
    /// In this season's matches.
    #[serde(skip_serializing_if = "is_default")]
    pub rounds_won: u32,
    /// Empty outside a Career.
    #[serde(skip_serializing_if = "is_default")]
    pub history: History,
    /// `None` until it is carried over into a Career's next season.
    #[serde(skip_serializing_if = "is_default")]
    pub debut: Option<Debut>,
    /// Its wins that the town's book has seen this season.
    #[serde(skip_serializing_if = "is_default")]
    pub fame: u32,
    /// The trait that it has as an heir.
    #[serde(skip_serializing_if = "is_default")]
    pub heritage: Option<GadgetId>,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Effective power before it is rounded for showing, in millionths of a point.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength(pub i64);

impl Strength {
    const ONE_POINT: i64 = Power::ONE.0 * Wear::MAX.0;

    pub fn of(power: Power, condition: Wear) -> Self {
        Self(power.0.saturating_mul(condition.0))
    }

    pub fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    pub fn price(self, rules: &Rules) -> Money {
        Money(mul_div_down(self.0, rules.robots.price_per_point.0, Self::ONE_POINT))
    }
}

impl Robot {
    /// One with no name, owner or past.
    pub fn new(id: RobotId, maker: Maker, power: Power, wear: Wear) -> Self {
        Self { id, maker, power, wear, ..Self::default() }
    }

    /// A copy that anyone may see.
    pub fn without_secrets(&self) -> Self {
        Self { offer: None, cost: Money::ZERO, ..self.clone() }
    }

    pub fn condition(&self) -> Wear {
        Wear::MAX - self.wear
    }

    pub fn strength(&self) -> Strength {
        Strength::of(self.power, self.condition())
    }

    /// Effective power, as it is shown.
    pub fn effective(&self) -> Power {
        Power(self.strength().0 / Wear::MAX.0)
    }

    pub fn is_wreck(&self) -> bool {
        self.strength().0 <= 0
    }

    /// In town its gadgets count too.
    pub fn price(&self, rules: &Rules) -> Money {
        let bare = self.strength().price(rules);
        let Some((career, town)) = rules.career.as_deref().zip(rules.town()) else { return bare };
        let gadgets: Money = self.build.gadgets.iter().map(|owned| price_of(owned.id, career)).sum();
        bare + gadgets.times_down(town.gadget_share)
    }

    /// The average sale offer: what it adds to net worth.
    pub fn resale(&self, rules: &Rules) -> Money {
        self.price(rules).times_down(resale_share(rules))
    }
}

/// The average offer, as a share of the price.
pub fn resale_share(rules: &Rules) -> Rate {
    rules.sale.discount.min.toward(rules.sale.discount.max, Rate::percent(50)).complement()
}

impl Player {
    pub fn robots_value(&self, rules: &Rules) -> Money {
        self.robots.iter().map(|robot| robot.resale(rules)).sum()
    }
}

/// What a robot is made for. Each role takes its names from its own third of the list.
#[derive(Debug, Clone, Copy)]
pub enum Role {
    Stable,
    Yard,
    Card,
}

impl Role {
    /// Its third of the list, or all of one that is too short to share.
    pub fn names_of(self, names: &[Name]) -> &[Name] {
        names.chunks((names.len() / 3).max(1)).nth(self as usize).unwrap_or(names)
    }

    /// Draws a name, or takes the next that is free. Names repeat only when the list has run out.
    pub fn draw_name(self, rules: &Rules, taken: &mut Vec<Name>, dice: &mut dyn Dice) -> Name {
        let names = self.names_of(&rules.robots.names);
        let first = dice.below(names.len());
        let mut in_turn = names.iter().cycle().skip(first).take(names.len());
        let name = in_turn.find(|name| !taken.contains(name)).unwrap_or(&names[first]);
        taken.push(name.clone());
        name.clone()
    }
}

pub fn draw_maker(rules: &Rules, dice: &mut dyn Dice) -> Maker {
    let makers = &rules.robots.makers;
    makers[dice.below(makers.len())].name
}

/// Makes the robots of one step, each with the next id.
pub struct RobotFactory<'a> {
    last: RobotId,
    rules: &'a Rules,
    tick: Tick,
    /// Where each robot that it has armed went.
    armed: Vec<Place>,
}

impl<'a> RobotFactory<'a> {
    pub fn new(world: &World, rules: &'a Rules) -> Self {
        Self { last: world.last_robot, rules, tick: world.tick, armed: Vec::new() }
    }

    /// One of the names kept for a role's `slot`, of which there are `slots`. Robots in different
    /// roles or slots so have different names, as long as the list is long enough.
    pub fn name(&self, role: Role, slot: usize, slots: usize, draw: usize) -> Name {
        let names = &self.rules.robots.names;
        let third = (names.len() / 3).max(1);
        let each = (third / slots.max(1)).max(1);
        let place = (slot % slots.max(1) * each + draw % each) % third;
        names[(role as usize * third + place) % names.len()].clone()
    }

    pub fn build(&mut self, name: Name, maker: Maker, power: Power, wear: Wear) -> Box<Robot> {
        Box::new(Robot { name, ..Robot::new(self.next_id(), maker, power, wear) })
    }

    /// Sends a new robot to a stable or a card. In a Career the weapons go in turn, so that each place has them all.
    pub fn send(&mut self, mut robot: Box<Robot>, place: Place) -> Event {
        if self.rules.career.is_some() {
            self.armed.push(place);
            let turn = self.tick.0 as usize + self.armed.iter().filter(|&&other| other == place).count();
            robot.build.weapon = Some(Weapon::VARIANTS[turn % Weapon::VARIANTS.len()]);
        }
        Event::RobotArrived { robot, place }
    }

    pub fn next_id(&mut self) -> RobotId {
        self.last = RobotId(self.last.0.saturating_add(1));
        self.last
    }
}
