//! A robot's edge: everything that multiplies its effective power in one fight.
//!
//! [`work_out`] is the one function for it. The book, the ring, the solver, the rivals and the screens all call it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::build::Weapon;
use super::ring::{Slot, Squad};
use crate::domain::ids::{GadgetId, Symbol};
use crate::domain::robots::{Robot, Strength, is_default};
use crate::domain::rules::{CareerRules, Counter, Effect, Gadget, MOST_SLOTS, When};
use crate::domain::units::{Rate, Wear};

/// A gadget that counts wear counts it in steps of this.
pub const WEAR_STEP: Wear = Wear::whole(10);

/// What gadgets may know of a stable, and of the market. A match shows all of it to both sides.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub wins_today: u32,
    pub matches_lost: u32,
    /// The coins that stand above their anchor.
    pub coins_up: Vec<Symbol>,
    /// What the day and its perks add to its boosts, and to its team's fighting power, at night.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boosts: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub form: Rate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Day,
    Night,
}

/// A gadget on a robot, with its tuning worked in.
#[derive(Debug, Clone, Copy)]
pub struct Mounted<'a> {
    pub gadget: &'a Gadget,
    pub size: Rate,
    pub most: Rate,
    /// What it multiplies by beside its effect.
    pub bonus: Rate,
    /// It works at this hour, and whatever its condition asks of its own robot or the market holds.
    pub is_live: bool,
}

impl<'a> Mounted<'a> {
    pub fn new(gadget: &'a Gadget, is_tuned: bool, career: &CareerRules) -> Self {
        let is_raised = is_tuned && gadget.effect.is_a_multiplier();
        let tuned = |factor: Rate| {
            if is_raised { Rate::ONE + (factor - Rate::ONE).times_down(career.shop.tuning) } else { factor }
        };
        let size = tuned(gadget.size.unwrap_or(Rate::ONE));
        let bonus = if is_tuned && !is_raised { career.shop.tuned_bonus } else { Rate::ONE };
        Self { gadget, size, most: gadget.most.map_or(size, tuned), bonus, is_live: true }
    }

    /// The multiplier of a gadget that counts, once it has counted so many.
    pub fn after(&self, steps: u32) -> Rate {
        let gain = Rate((self.size - Rate::ONE).0.saturating_mul(steps.into()));
        (Rate::ONE + gain).min(self.most)
    }
}

/// A robot with its gadgets looked up, ready for many fights.
#[derive(Debug, Clone)]
pub struct Fighter<'a> {
    pub robot: &'a Robot,
    /// An heir's trait follows those of its slots.
    pub gadgets: ArrayVec<Mounted<'a>, { MOST_SLOTS + 1 }>,
    in_slots: usize,
    form: Rate,
    strength: Strength,
    /// The weapon that its own beats.
    prey: Option<Weapon>,
    wins_today: u32,
    matches_lost: u32,
    /// Team-mates with the same weapon.
    kin: u32,
    /// For each effect, whether a live gadget has it, since the solver asks thousands of times.
    effects: [bool; Effect::VARIANTS.len()],
    /// The slot that a jam would silence. No jam is ever in it.
    jam_target: Option<usize>,
}

impl<'a> Fighter<'a> {
    /// `team` may include the robot itself.
    pub fn new<'t>(
        robot: &'a Robot,
        team: impl IntoIterator<Item = &'t Robot>,
        record: &Record,
        hour: Hour,
        career: &'a CareerRules,
    ) -> Self {
        let mut gadgets: ArrayVec<Mounted, _> = ArrayVec::new();
        let mut effects = [false; _];
        for owned in robot.build.gadgets.iter().take(MOST_SLOTS) {
            let Some(gadget) = career.gadget(owned.id) else { continue };
            let is_live = is_live(gadget, robot, record, hour);
            effects[gadget.effect as usize] |= is_live;
            gadgets.push(Mounted { is_live, ..Mounted::new(gadget, owned.is_tuned, career) });
        }
        let in_slots = gadgets.len();
        if let Some(gadget) = robot.heritage.and_then(|id| career.town.as_ref()?.winter.heirs_trait(id)) {
            let is_live = is_live(gadget, robot, record, hour);
            effects[gadget.effect as usize] |= is_live;
            gadgets.push(Mounted { is_live, ..Mounted::new(gadget, false, career) });
        }
        let is_kin = |mate: &&Robot| {
            mate.id != robot.id && mate.build.weapon.is_some() && mate.build.weapon == robot.build.weapon
        };
        Self {
            robot,
            effects,
            in_slots,
            form: if hour == Hour::Night { record.form } else { Rate::ZERO },
            jam_target: gadgets[..in_slots]
                .iter()
                .position(|mounted| mounted.gadget.effect.is_in_the_fight()),
            gadgets,
            strength: robot.strength(),
            prey: robot.build.weapon.map(|weapon| career.prey_of(weapon)),
            wins_today: record.wins_today,
            matches_lost: record.matches_lost,
            kin: team.into_iter().filter(is_kin).count() as u32,
        }
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.effects[effect as usize]
    }

    /// Its live gadgets with this effect.
    pub fn with(&self, effect: Effect) -> impl Iterator<Item = &Mounted<'a>> {
        let gadgets = if self.has(effect) { self.gadgets.as_slice() } else { &[] };
        gadgets.iter().filter(move |mounted| mounted.is_live && mounted.gadget.effect == effect)
    }

    pub fn product_of(&self, effect: Effect) -> Rate {
        self.with(effect).fold(Rate::ONE, |product, mounted| product.times_down(mounted.size))
    }

    pub fn sum_of(&self, effect: Effect) -> Rate {
        self.with(effect).map(|mounted| mounted.size).sum()
    }

    fn jammed_by(&self, opponent: &Self) -> Option<usize> {
        self.jam_target.filter(|_| opponent.has(Effect::Jam))
    }

    fn outclasses(&self, opponent: &Self) -> bool {
        let is_active = |(slot, mounted): (usize, &Mounted)| {
            mounted.gadget.effect == Effect::Outclass
                && mounted.is_live
                && self.jammed_by(opponent) != Some(slot)
        };
        self.has(Effect::Outclass) && self.gadgets.iter().enumerate().any(is_active)
    }

    #[inline]
    pub fn wins_the_pairing(&self, opponent: &Self) -> bool {
        let (Some(own), Some(other)) = (self.robot.build.weapon, opponent.robot.build.weapon) else {
            return false;
        };
        let has_the_better = self.prey == Some(other) || (own == other && self.outclasses(opponent));
        has_the_better && !opponent.outclasses(self)
    }
}

fn is_live(gadget: &Gadget, robot: &Robot, record: &Record, hour: Hour) -> bool {
    let works_now = if hour == Hour::Day { gadget.works.by_day() } else { gadget.works.by_night() };
    let at = gadget.at.unwrap_or_default();
    let is_up = gadget.coin.is_some_and(|coin| record.coins_up.contains(&coin));
    works_now
        && match gadget.when {
            When::Worn => robot.condition() < at,
            When::Fresh => robot.condition() >= at,
            When::CoinUp => is_up,
            When::CoinDown => !is_up,
            _ => true,
        }
}

/// How things stand for one side of a fight. By day, only `in_tournament` is ever set.
///
/// A condition, a counter or an effect says in its `reads` what it takes from here.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spot {
    pub in_tournament: bool,
    pub is_first_round: bool,
    /// Its side's robots that are not out, itself included.
    pub standing: Squad,
    /// The opponents that it has beaten tonight.
    pub beaten: Squad,
    /// The team-mate who has just gone out, if it is stepping in.
    pub follows: Option<Slot>,
    /// After paying for this round's.
    pub boosts_held: u8,
    /// This round's included.
    pub boosts_spent: u8,
    pub is_boosted: bool,
}

/// One side of a fight.
#[derive(Clone, Copy)]
pub struct Stance<'a> {
    pub team: &'a [Fighter<'a>],
    pub slot: Slot,
    pub spot: Spot,
}

impl<'a> Stance<'a> {
    pub fn alone(fighter: &'a Fighter<'a>, spot: Spot) -> Self {
        Self { team: std::slice::from_ref(fighter), slot: Slot(0), spot }
    }

    pub fn fighter(&self) -> &'a Fighter<'a> {
        &self.team[self.slot.index()]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Weapon(Weapon),
    /// One of its own.
    Gadget(GadgetId),
    /// A team-mate's gadget.
    TeamMate(GadgetId),
    /// The gadget of an opponent that it has beaten.
    Beaten(GadgetId),
    /// What it has as an heir.
    Trait(GadgetId),
    /// Of its whole team, tonight.
    Form,
    Fatigue,
    Boost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Times(Rate),
    /// It is at work, but multiplies nothing.
    Acts,
    Idle,
    Jammed,
}

/// One line of the reasons for a robot's fighting power.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Factor {
    pub source: Source,
    pub outcome: Outcome,
}

/// Gives the product of the multipliers, and tells `note` of each in order, idle gadgets too.
pub fn work_out(career: &CareerRules, own: &Stance, other: &Stance, mut note: impl FnMut(Factor)) -> Rate {
    let mut product = Rate::ONE;
    let mut add = |source, outcome| {
        if let Outcome::Times(factor) = outcome {
            product = product.times_down(factor);
        }
        note(Factor { source, outcome });
    };
    let (fighter, opponent) = (own.fighter(), other.fighter());

    if let Some(weapon) = fighter.robot.build.weapon {
        let outcome =
            if fighter.wins_the_pairing(opponent) { Outcome::Times(career.weapon) } else { Outcome::Idle };
        add(Source::Weapon(weapon), outcome);
    }
    let jammed = fighter.jammed_by(opponent);
    for (slot, mounted) in fighter.gadgets.iter().enumerate() {
        let outcome = if jammed == Some(slot) { Outcome::Jammed } else { outcome_of(mounted, own, other) };
        let id = mounted.gadget.id;
        add(if slot < fighter.in_slots { Source::Gadget(id) } else { Source::Trait(id) }, outcome);
    }
    if !fighter.form.is_zero() {
        add(Source::Form, Outcome::Times(Rate::ONE + fighter.form));
    }

    let fallen_mate = own.spot.follows.map_or(Squad::default(), |slot| Squad::default().with(slot));
    let mut add_from = |team: &[Fighter], squad: Squad, effect, source: fn(GadgetId) -> Source| {
        if squad.is_empty() {
            return;
        }
        for (slot, robot) in team.iter().enumerate() {
            if robot.has(effect) && squad.has(Slot(slot as u8)) {
                for mounted in robot.with(effect) {
                    add(source(mounted.gadget.id), Outcome::Times(mounted.size));
                }
            }
        }
    };
    add_from(own.team, fallen_mate, Effect::Relay, Source::TeamMate);
    add_from(own.team, own.spot.standing.without(own.slot), Effect::Rally, Source::TeamMate);
    add_from(other.team, own.spot.beaten, Effect::Curse, Source::Beaten);

    if !own.spot.beaten.is_empty() {
        let fatigue =
            (0..own.spot.beaten.count()).fold(Rate::ONE, |left, _| left.times_down(career.ring.fatigue));
        add(Source::Fatigue, Outcome::Times(fatigue));
    }
    if own.spot.is_boosted {
        add(Source::Boost, Outcome::Times(career.ring.boost));
    }
    product
}

pub fn product(career: &CareerRules, own: &Stance, other: &Stance) -> Rate {
    work_out(career, own, other, |_| {})
}

pub fn factors(career: &CareerRules, own: &Stance, other: &Stance) -> Vec<Factor> {
    let mut factors = Vec::new();
    work_out(career, own, other, |factor| factors.push(factor));
    factors
}

#[inline(always)]
fn outcome_of(mounted: &Mounted, own: &Stance, other: &Stance) -> Outcome {
    let gadget = mounted.gadget;
    if !mounted.is_live || !holds(gadget, own, other) {
        return Outcome::Idle;
    }
    let factor = match (gadget.effect, gadget.per) {
        (Effect::Times, None) => mounted.size,
        (Effect::Times, Some(counter)) => mounted.after(count(counter, own, other)),
        (Effect::IgnoreWear, _) => {
            Wear::MAX.share_of(own.fighter().robot.condition()).min(mounted.size).times_down(mounted.bonus)
        }
        _ if mounted.bonus > Rate::ONE => mounted.bonus,
        _ => return Outcome::Acts,
    };
    if factor > Rate::ONE { Outcome::Times(factor) } else { Outcome::Idle }
}

/// Conditions read effective power, never edge, so no gadget depends on another's result.
#[inline(always)]
fn holds(gadget: &Gadget, own: &Stance, other: &Stance) -> bool {
    let (fighter, opponent) = (own.fighter(), other.fighter());
    let weapon = fighter.robot.build.weapon;
    match gadget.when {
        When::Always | When::Worn | When::Fresh | When::CoinUp | When::CoinDown => true,
        When::Underdog => fighter.strength < opponent.strength,
        When::Favourite => fighter.strength > opponent.strength,
        When::OpponentWorn => opponent.robot.condition() < gadget.at.unwrap_or_default(),
        When::PairingWon => fighter.wins_the_pairing(opponent),
        When::PairingLost => opponent.wins_the_pairing(fighter),
        When::SameWeapon => weapon.is_some() && weapon == opponent.robot.build.weapon,
        When::InTournament => own.spot.in_tournament,
        When::FirstRound => own.spot.is_first_round,
        When::Entering => own.spot.beaten.is_empty(),
        When::Holding => !own.spot.beaten.is_empty(),
        When::LastStanding => own.spot.standing.count() == 1,
        When::Ahead => own.spot.standing.count() > other.spot.standing.count(),
        When::Behind => own.spot.standing.count() < other.spot.standing.count(),
        When::Boosted => own.spot.is_boosted,
        When::OpponentBoosts => other.spot.is_boosted,
        When::NoBoosts => own.spot.boosts_held == 0 && !own.spot.is_boosted,
    }
}

fn count(counter: Counter, own: &Stance, other: &Stance) -> u32 {
    let fighter = own.fighter();
    match counter {
        Counter::Wear => (fighter.robot.wear.0 / WEAR_STEP.0) as u32,
        Counter::SeasonRounds => fighter.robot.rounds_won,
        Counter::WinsToday => fighter.wins_today,
        Counter::MatchesLost => fighter.matches_lost,
        Counter::Kin => fighter.kin,
        Counter::OpponentGadgets => other.fighter().in_slots as u32,
        Counter::RoundsTonight => own.spot.beaten.count(),
        Counter::OpponentRounds => other.spot.beaten.count(),
        Counter::Fallen => (own.team.len() as u32).saturating_sub(own.spot.standing.count()),
        Counter::BoostsHeld => own.spot.boosts_held.into(),
        Counter::BoostsSpent => own.spot.boosts_spent.into(),
    }
}
