//! A robot made ready for many fights: all that acts on it, with whatever needs no opponent worked out.

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::build::Weapon;
use super::edge::{Outcome, Source, Total};
use super::parts::{Flags, Mounting, Part};
use super::record::Record;
use crate::domain::robots::{Robot, Strength};
use crate::domain::rules::{
    CareerRules, Clause, Counter, Effect, Family, Gadget, MOST_SLOTS, Set, Silenced, TEAM, Target, When,
};
use crate::domain::units::Rate;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Day,
    Night,
}

/// A robot's gadgets in the order of their slots, each with whether it is tuned.
pub(super) type Slots<'a> = ArrayVec<(&'a Gadget, bool), MOST_SLOTS>;

fn slots_of<'a>(robot: &Robot, career: &'a CareerRules) -> Slots<'a> {
    let known =
        robot.build.gadgets.iter().filter_map(|owned| Some((career.gadget(owned.id)?, owned.is_tuned)));
    known.take(MOST_SLOTS).collect()
}

/// What a team's gadgets come to together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Makeup {
    /// Different gadgets.
    by_family: [u32; Family::VARIANTS.len()],
    pub tuned: u32,
}

impl Makeup {
    pub fn of<'t>(team: impl IntoIterator<Item = &'t Robot>, career: &CareerRules) -> Self {
        Self::of_slots(&ArrayVec::<_, TEAM>::from_iter(
            team.into_iter().take(TEAM).map(|robot| slots_of(robot, career)),
        ))
    }

    fn of_slots(team: &[Slots]) -> Self {
        let (mut makeup, mut seen) = (Self::default(), ArrayVec::<&Gadget, { TEAM * MOST_SLOTS }>::new());
        for &(gadget, is_tuned) in team.iter().flatten() {
            makeup.tuned += u32::from(is_tuned);
            if !seen.iter().any(|&other| std::ptr::eq(other, gadget)) {
                seen.push(gadget);
                makeup.by_family[gadget.family as usize] += 1;
            }
        }
        makeup
    }

    pub fn of_family(&self, family: Family) -> u32 {
        self.by_family[family as usize]
    }

    pub fn families(&self) -> u32 {
        self.by_family.iter().filter(|&&count| count > 0).count() as u32
    }

    /// Those that the team has.
    pub fn sets(self, career: &CareerRules) -> impl Iterator<Item = &Set> {
        career.sets.iter().filter(move |set| self.of_family(set.family) >= set.needs)
    }
}

/// One thing that a fighter has.
#[derive(Debug, Clone, Copy)]
pub struct Origin<'a> {
    pub source: Source,
    /// Unless it is a set, a maker's trait or a house rule.
    pub gadget: Option<&'a Gadget>,
}

impl<'a> Origin<'a> {
    /// As the rules have them.
    pub fn clauses(&self, career: &'a CareerRules) -> &'a [Clause] {
        let clauses = match self.source {
            Source::Set(id) => career.set(id).map(|set| &set.does),
            Source::Maker(id) => career.makers_trait(id).map(|one| &one.does),
            Source::House(id) => career.house_rule(id).map(|rule| &rule.does),
            _ => self.gadget.map(|gadget| &gadget.clauses),
        };
        clauses.map_or(&[], Vec::as_slice)
    }
}

#[derive(Debug, Clone)]
pub struct Fighter<'a> {
    pub robot: &'a Robot,
    /// The gadgets of its slots, an heir's trait, its maker's, its team's sets, and the house rule.
    pub origins: Vec<Origin<'a>>,
    /// Those that can act now, in the order of their origins.
    pub parts: Vec<Part>,
    pub(super) in_slots: usize,
    pub(super) form: Rate,
    pub(super) strength: Strength,
    /// The weapon that its own beats.
    prey: Option<Weapon>,
    /// Which effects its parts have, and whom they reach, since the solver asks thousands of times.
    effects: Flags,
    pub(super) targets: Flags,
    /// Every condition that a part leaves for a fight.
    asks: Flags,
    /// What it fights without, and what its opponent does.
    silenced: [Flags; 2],
    /// The origin that a jam would silence.
    jam_target: Option<u8>,
}

impl<'a> Fighter<'a> {
    /// `team` may include the robot itself, and only then has it the team's sets.
    pub fn new<'t>(
        robot: &'a Robot,
        team: impl IntoIterator<Item = &'t Robot>,
        record: &Record,
        hour: Hour,
        career: &'a CareerRules,
    ) -> Self {
        let team: ArrayVec<&Robot, TEAM> = team.into_iter().take(TEAM).collect();
        let makeup = Makeup::of(team.iter().copied(), career);
        Self::mounted(Mounting::new(robot, &slots_of(robot, career), &team, makeup, record, hour, career))
    }

    /// A bench, for the night.
    pub fn team(robots: &'a [Robot], record: &Record, career: &'a CareerRules) -> ArrayVec<Self, TEAM> {
        let team: ArrayVec<&Robot, TEAM> = robots.iter().take(TEAM).collect();
        let slots: ArrayVec<Slots, TEAM> = team.iter().map(|robot| slots_of(robot, career)).collect();
        let makeup = Makeup::of_slots(&slots);
        let fighter = |(&robot, slots)| {
            Self::mounted(Mounting::new(robot, slots, &team, makeup, record, Hour::Night, career))
        };
        team.iter().zip(&slots).map(fighter).collect()
    }

    fn mounted(mounting: Mounting<'a, '_>) -> Self {
        let Mounting { robot, record, hour, career, slots, .. } = mounting;
        let (origins, parts, jam_target) = mounting.finish();
        let (mut effects, mut targets, mut silenced) = (Flags::NONE, Flags::NONE, [Flags::NONE; 2]);
        let mut asks = Flags::NONE;
        for part in &parts {
            asks = asks.with_all(part.needs);
            effects.add(part.effect as u32);
            if part.effect.is_sized_power() {
                targets.add(part.to as u32);
            }
            if let Some(what) = part.what {
                silenced[usize::from(part.to.is_a_foe())].add(what as u32);
            }
        }
        Self {
            robot,
            origins,
            parts,
            in_slots: slots.len(),
            form: if hour == Hour::Night { record.form } else { Rate::ZERO },
            strength: robot.strength(),
            prey: robot.build.weapon.map(|weapon| career.prey_of(weapon)),
            effects,
            targets,
            asks,
            silenced,
            jam_target,
        }
    }

    #[inline]
    pub fn has(&self, effect: Effect) -> bool {
        self.effects.has(effect as u32)
    }

    /// Whether its edge, or a team-mate's through it, can change with the other side's boost.
    pub fn minds_their_boost(&self) -> bool {
        self.asks.has(When::OpponentBoosts as u32)
    }

    /// Whether it does anything to its opponent's edge.
    pub fn reaches_its_opponent(&self) -> bool {
        self.targets.has(Target::Opponent as u32)
    }

    /// Its own parts with this effect.
    pub fn with(&self, effect: Effect) -> impl Iterator<Item = &Part> {
        self.giving(effect, Target::Itself)
    }

    pub fn giving(&self, effect: Effect, to: Target) -> impl Iterator<Item = &Part> {
        let parts = if self.has(effect) { self.parts.as_slice() } else { &[] };
        parts.iter().filter(move |part| part.effect == effect && part.to == to)
    }

    pub fn product_of(&self, effect: Effect) -> Rate {
        self.with(effect).fold(Rate::ONE, |product, part| product.times_down(part.size))
    }

    pub fn sum_of(&self, effect: Effect) -> Rate {
        self.with(effect).map(|part| part.size).sum()
    }

    /// Whether anything that it has counts this, itself or through a copy by name.
    pub fn counts(&self, counter: Counter, career: &CareerRules) -> bool {
        fn any_counts(does: &[Clause], counter: Counter, career: &CareerRules) -> bool {
            does.iter().any(|clause| {
                let original = clause.of.and_then(|id| career.gadget(id));
                clause.per == Some(counter)
                    || original.is_some_and(|one| any_counts(&one.clauses, counter, career))
            })
        }
        self.origins.iter().any(|origin| any_counts(origin.clauses(career), counter, career))
    }

    /// The parts that one of its origins has now.
    pub fn parts_of(&self, origin: usize) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(move |part| usize::from(part.origin) == origin)
    }

    /// What one of its origins gives it in any fight, unless that is silenced.
    pub fn sure_total(&self, origin: usize) -> Total {
        let is_sure = |part: &&Part| (part.to, part.needs, part.per) == (Target::Itself, Flags::NONE, None);
        self.parts_of(origin).filter(is_sure).fold(Total::START, |total, part| match part.effect {
            Effect::Bonus => total.with(Outcome::Adds(part.size)),
            Effect::Times => total.with(Outcome::Times(part.size)),
            _ => total,
        })
    }

    #[inline]
    pub(super) fn jammed_by(&self, opponent: &Self) -> Option<u8> {
        self.jam_target.filter(|_| opponent.has(Effect::Jam))
    }

    /// Of [`Silenced`].
    #[inline]
    pub(super) fn silenced_against(&self, opponent: &Self) -> Flags {
        self.silenced[0].with_all(opponent.silenced[1])
    }

    #[inline]
    pub fn can_boost_against(&self, opponent: &Self) -> bool {
        !self.silenced_against(opponent).has(Silenced::Boost as u32)
    }

    #[inline]
    fn outclasses(&self, opponent: &Self) -> bool {
        self.has(Effect::Outclass)
            && self.with(Effect::Outclass).any(|part| self.jammed_by(opponent) != Some(part.origin))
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
