//! Turns clauses into parts: tuned, copied, amplified, and counted as far as they can be before a fight.

use arrayvec::ArrayVec;

use super::edge::Source;
use super::fighter::{Hour, Makeup, Origin, Slots};
use super::record::Record;
use crate::domain::robots::Robot;
use crate::domain::rules::{
    CareerRules, Clause, Counter, Detail, Effect, Family, Gadget, LONGEST_COPY, MOST_SLOTS, Rarity, Silenced,
    Target, When, Works,
};
use crate::domain::units::{Rate, Wear};

/// A gadget that counts wear counts it in steps of this.
pub const WEAR_STEP: Wear = Wear::whole(10);

/// Some of the words of one kind, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Flags(u32);

impl Flags {
    pub const NONE: Self = Self(0);
    /// Every [`Target`] but a robot itself.
    pub const GIVEN: Self = Self(!(1 << Target::Itself as u32));

    #[inline(always)]
    pub fn add(&mut self, word: u32) {
        self.add_if(word, true);
    }

    #[inline(always)]
    pub fn add_if(&mut self, word: u32, holds: bool) {
        self.0 |= u32::from(holds) << word;
    }

    #[inline(always)]
    pub fn has(self, word: u32) -> bool {
        self.0 >> word & 1 != 0
    }

    #[inline(always)]
    pub fn with_all(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn has_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    #[inline(always)]
    pub fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A clause on one robot.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    /// Its place among the fighter's origins.
    pub origin: u8,
    pub effect: Effect,
    pub to: Target,
    pub size: Rate,
    pub is_a_drawback: bool,
    /// It is the bonus that tuning gives a gadget with no size to raise.
    pub(super) is_a_gift: bool,
    makes_up_for_wear: bool,
    /// What is left to count in a fight, and its bound.
    pub(super) per: Option<Counter>,
    most: Rate,
    /// The conditions that are left for a fight.
    pub(super) needs: Flags,
    pub(super) at: Wear,
    /// The share of a bonus that it gives when they fail.
    pub(super) woken: Rate,
    pub(super) what: Option<Silenced>,
    /// The silences that reach it.
    pub(super) kinds: Flags,
    pub(super) reads: [Option<Detail>; 4],
    pub follows_the_match: bool,
}

impl Part {
    fn plain(origin: u8, effect: Effect, size: Rate) -> Self {
        Self {
            origin,
            effect,
            to: Target::Itself,
            size,
            is_a_drawback: false,
            is_a_gift: false,
            makes_up_for_wear: effect == Effect::IgnoreWear,
            per: None,
            most: size,
            needs: Flags::NONE,
            at: Wear::ZERO,
            woken: Rate::ZERO,
            what: None,
            kinds: Flags::NONE,
            reads: [None; _],
            follows_the_match: false,
        }
    }

    /// Its size, once it has counted so many.
    #[inline]
    pub(super) fn after(&self, steps: u32) -> Rate {
        counted(self.effect, [self.size, self.most], steps)
    }
}

/// The size of a bonus or a multiplier of this `[step, bound]`, once it has counted so many.
#[inline]
pub fn counted(effect: Effect, [size, most]: [Rate; 2], steps: u32) -> Rate {
    match effect {
        Effect::Bonus => Rate(size.0.saturating_mul(steps.into())).clamp(-most, most),
        _ => (Rate::ONE + Rate((size - Rate::ONE).0.saturating_mul(steps.into()))).min(most),
    }
}

impl Clause {
    /// Its `size` and its `most`, as tuning leaves them.
    pub fn sizes(&self, is_tuned: bool, career: &CareerRules) -> [Rate; 2] {
        let size = self.size.unwrap_or(Rate::ONE);
        let neutral = if self.effect == Effect::Bonus { Rate::ZERO } else { Rate::ONE };
        let tuned = |size: Rate| neutral + (size - neutral).times_down(career.shop.tuning);
        let sizes = [size, self.most.unwrap_or(size.abs())];
        if is_tuned && self.is_tunable() { sizes.map(tuned) } else { sizes }
    }
}

impl Gadget {
    /// Whether tuning has no size to raise, and so adds `shop.tuned_adds` and `shop.tuned_bonus` instead.
    pub fn is_tuned_by_a_gift(&self) -> bool {
        !self.clauses.iter().any(Clause::is_tunable)
    }
}

/// A clause, with the tuning of the gadget that it is from.
type Held<'a> = (&'a Clause, bool);

/// What the gadgets beside one do to its bonuses.
#[derive(Clone, Copy)]
struct Neighbours {
    amplified: Rate,
    woken: Rate,
}

impl Neighbours {
    const NONE: Self = Self { amplified: Rate::ONE, woken: Rate::ZERO };
}

#[derive(Clone, Copy)]
pub(super) struct Mounting<'a, 'm> {
    pub robot: &'a Robot,
    pub slots: &'m Slots<'a>,
    team: &'m [&'m Robot],
    makeup: Makeup,
    pub record: &'m Record,
    pub hour: Hour,
    pub career: &'a CareerRules,
}

impl<'a, 'm> Mounting<'a, 'm> {
    pub fn new(
        robot: &'a Robot,
        slots: &'m Slots<'a>,
        team: &'m [&'m Robot],
        makeup: Makeup,
        record: &'m Record,
        hour: Hour,
        career: &'a CareerRules,
    ) -> Self {
        Self { robot, slots, team, makeup, record, hour, career }
    }

    /// The origins, their parts, and the origin that a jam would silence.
    pub fn finish(&self) -> (Vec<Origin<'a>>, Vec<Part>, Option<u8>) {
        let abilities = self.abilities();
        let shared = || abilities.iter().flat_map(|&(_, does)| does);
        let is_stock = shared().any(|clause| clause.what == Some(Silenced::Tuning) && self.holds(clause));
        let heritage = self.robot.heritage.and_then(|id| self.career.town.as_ref()?.winter.heirs_trait(id));

        // What each slot holds is `held[starts[slot]..starts[slot + 1]]`.
        let (mut held, mut starts) =
            (Vec::with_capacity(8), ArrayVec::<usize, { MOST_SLOTS + 1 }>::from_iter([0]));
        for (slot, &(gadget, is_tuned)) in self.slots.iter().enumerate() {
            let before = starts[slot.saturating_sub(1)]..starts[slot];
            self.gather(gadget, is_tuned && !is_stock, before, LONGEST_COPY, &mut held);
            starts.push(held.len());
        }
        let in_slot = |slot: usize| starts.get(slot + 1).map_or(&[][..], |&end| &held[starts[slot]..end]);
        let inborn = || heritage.iter().filter(|one| self.is_at_work(one.works)).flat_map(|one| &one.clauses);
        let everywhere = self.beside(Neighbours::NONE, shared().chain(inborn()));

        let (mut origins, mut parts) = (Vec::with_capacity(8), Vec::with_capacity(12));
        for (slot, &(gadget, is_tuned)) in self.slots.iter().enumerate() {
            origins.push(Origin { source: Source::Gadget(gadget.id), gadget: Some(gadget) });
            let around = slot.checked_sub(1).map_or(&[][..], in_slot).iter().chain(in_slot(slot + 1));
            let neighbours = self.beside(everywhere, around.map(|&(clause, _)| clause));
            let first = parts.len();
            for &clause in in_slot(slot) {
                parts.extend(self.part(slot as u8, clause, Some(gadget.family), neighbours));
            }
            if is_tuned && !is_stock && gadget.is_tuned_by_a_gift() && self.is_awake(gadget) {
                self.add_gift(slot as u8, first, &mut parts);
            }
            parts[first..]
                .iter_mut()
                .for_each(|part| mark(part, Silenced::Rare, gadget.rarity >= Rarity::Rare));
        }
        if let Some(gadget) = heritage {
            let origin = origins.len() as u8;
            origins.push(Origin { source: Source::Trait(gadget.id), gadget: Some(gadget) });
            parts
                .extend(inborn().filter_map(|one| {
                    self.part(origin, (one, false), Some(gadget.family), Neighbours::NONE)
                }));
        }
        for &(source, does) in &abilities {
            self.add_ability(origins.len() as u8, source, does, &mut parts);
            origins.push(Origin { source, gadget: None });
        }
        if self.career.wear_made_up_once {
            self.share_out_the_wear(&mut parts);
        }
        let jam_target = (0..self.slots.len()).find(|&slot| {
            self.slots[slot]
                .0
                .clauses
                .iter()
                .chain(in_slot(slot).iter().map(|&(clause, _)| clause))
                .any(can_be_jammed)
        });
        (origins, parts, jam_target.map(|slot| slot as u8))
    }

    /// Those that a jam cannot reach come first, so that it takes as little as it may.
    fn share_out_the_wear(&self, parts: &mut [Part]) {
        let mut left = Wear::MAX.share_of(self.robot.condition());
        for part in parts.iter_mut().rev().filter(|part| part.makes_up_for_wear) {
            part.size = part.size.min(left);
            left = left.share_of(part.size);
        }
    }

    /// Its maker's trait, its team's sets and the house rule.
    fn abilities(&self) -> Vec<(Source, &'a [Clause])> {
        let (career, is_night) = (self.career, self.hour == Hour::Night);
        let maker = career.trait_of(self.robot.maker).filter(|_| is_night);
        let is_on_the_team = self.team.iter().any(|mate| mate.id == self.robot.id);
        let sets = self
            .makeup
            .sets(career)
            .filter(|_| is_on_the_team)
            .map(|set| (Source::Set(set.id), &set.does[..]));
        let house = self.record.house_rule.filter(|_| is_night).and_then(|id| career.house_rule(id));
        let makers = maker.map(|one| (Source::Maker(one.id), &one.does[..])).into_iter();
        makers.chain(sets).chain(house.map(|rule| (Source::House(rule.id), &rule.does[..]))).collect()
    }

    fn add_ability(&self, origin: u8, source: Source, does: &[Clause], parts: &mut Vec<Part>) {
        let leads = self.team.first().is_none_or(|first| first.id == self.robot.id);
        let family =
            if let Source::Set(id) = source { self.career.set(id).map(|set| set.family) } else { None };
        let is_its_own =
            |clause: &&Clause| leads || matches!(source, Source::Maker(_)) || !clause.effect.is_of_the_side();
        for clause in does.iter().filter(is_its_own) {
            let Some(mut part) = self.part(origin, (clause, false), family, Neighbours::NONE) else {
                continue;
            };
            mark(&mut part, Silenced::Sets, family.is_some());
            // No gadget lifts a house rule.
            if matches!(source, Source::House(_)) {
                part.kinds = Flags::NONE;
            }
            parts.push(part);
        }
    }

    /// Adds a gadget's clauses, with what it copies in the place of its `copy`.
    fn gather(
        &self,
        gadget: &'a Gadget,
        is_tuned: bool,
        before: std::ops::Range<usize>,
        depth: usize,
        held: &mut Vec<Held<'a>>,
    ) {
        if !self.is_at_work(gadget.works) {
            return;
        }
        for clause in &gadget.clauses {
            match (clause.effect, clause.of.and_then(|id| self.career.gadget(id)), depth.checked_sub(1)) {
                (Effect::Copy, Some(original), Some(depth)) => {
                    self.gather(original, false, before.clone(), depth, held)
                }
                (Effect::Copy, None, _) => held.extend_from_within(before.clone()),
                (Effect::Copy, ..) => {}
                _ => held.push((clause, is_tuned)),
            }
        }
    }

    fn beside<'c>(
        &self,
        mut neighbours: Neighbours,
        clauses: impl Iterator<Item = &'c Clause>,
    ) -> Neighbours {
        for clause in clauses
            .filter(|clause| matches!(clause.effect, Effect::Amplify | Effect::Wake) && self.holds(clause))
        {
            let size = clause.size.unwrap_or_default();
            match clause.effect {
                // They add up, as bonuses do.
                Effect::Amplify => neighbours.amplified += size - Rate::ONE,
                _ => neighbours.woken = neighbours.woken.max(size),
            }
        }
        neighbours
    }

    fn is_at_work(&self, works: Works) -> bool {
        if self.hour == Hour::Day { works.by_day() } else { works.by_night() }
    }

    fn is_awake(&self, gadget: &Gadget) -> bool {
        self.is_at_work(gadget.works) && gadget.clauses.iter().any(|clause| self.holds(clause))
    }

    /// Whatever its conditions ask of its own robot or the market.
    fn holds(&self, clause: &Clause) -> bool {
        if clause.at.is_none() && clause.coin.is_none() {
            return true;
        }
        let (condition, at) = (self.robot.condition(), clause.at.unwrap_or_default());
        let is_up = || clause.coin.is_some_and(|coin| self.record.coins_up.contains(&coin));
        clause.conditions().all(|when| match when {
            When::Worn => condition < at,
            When::Fresh => condition >= at,
            When::CoinUp => is_up(),
            When::CoinDown => !is_up(),
            _ => true,
        })
    }

    /// `None` if it can do nothing now.
    fn part(
        &self,
        origin: u8,
        (clause, is_tuned): Held,
        family: Option<Family>,
        beside: Neighbours,
    ) -> Option<Part> {
        let ((effect, to), is_a_drawback) = (clause.action(), clause.is_a_drawback());
        let beside = if effect == Effect::Bonus && !is_a_drawback { beside } else { Neighbours::NONE };
        let holds = self.holds(clause);
        // At night, a condition of the day simply fails.
        let only = if self.hour == Hour::Day { clause.only() } else { clause.effect.only() };
        if !only.is_none_or(|only| self.is_at_work(only)) || (!holds && beside.woken.is_zero()) {
            return None;
        }
        let [mut size, most] =
            clause.sizes(is_tuned, self.career).map(|size| size.times_down(beside.amplified));
        let mut part =
            Part { to, most, is_a_drawback, what: clause.what, ..Part::plain(origin, effect, size) };
        match clause.per {
            Some(counter) if counter.needs_no_fight() => size = part.after(self.count(counter, family)),
            per => part.per = per,
        }
        if effect == Effect::IgnoreWear {
            (part.effect, size) = (Effect::Times, Wear::MAX.share_of(self.robot.condition()).min(size));
        }
        (part.size, part.at, part.woken) = (size, clause.at.unwrap_or_default(), beside.woken);
        part.reads = [None, None, part.per.and_then(Counter::reads), to.reads()];
        part.follows_the_match = part.per.is_some_and(|counter| counter.only().is_some());
        for &when in std::slice::from_ref(&clause.when).iter().chain(&clause.and) {
            part.needs.add_if(when as u32, !when.needs_no_fight());
            part.follows_the_match |= when.only() == Some(Works::Night);
            if let Some(detail) = when.reads() {
                part.reads[usize::from(detail == Detail::BoostsHeld)] = Some(detail);
            }
        }
        // No fight meets this, so the part gives only its woken share.
        part.needs.add_if(When::Worn as u32, !holds);
        let (is_a_multiplier, is_lent) =
            (part.effect == Effect::Times, matches!(to, Target::Next | Target::Mates));
        mark(&mut part, Silenced::Multipliers, is_a_multiplier);
        mark(&mut part, Silenced::Lent, is_lent);
        mark(&mut part, Silenced::Largest, effect == Effect::Bonus && !to.is_a_foe());
        Some(part)
    }

    /// What tuning gives a gadget that has no size to raise. Its parts begin at `first`.
    fn add_gift(&self, origin: u8, first: usize, parts: &mut Vec<Part>) {
        let shop = &self.career.shop;
        if shop.tuned_adds.is_positive() {
            let mut part = Part { is_a_gift: true, ..Part::plain(origin, Effect::Bonus, shop.tuned_adds) };
            mark(&mut part, Silenced::Largest, true);
            parts.push(part);
        }
        if shop.tuned_bonus == Rate::ONE {
            return;
        }
        let is_its_multiplier = |part: &&mut Part| {
            (part.effect, part.to, part.needs, part.per) == (Effect::Times, Target::Itself, Flags::NONE, None)
        };
        match parts[first..].iter_mut().find(is_its_multiplier) {
            Some(part) => part.size = part.size.times_down(shop.tuned_bonus),
            None => {
                let mut part = Part::plain(origin, Effect::Times, shop.tuned_bonus);
                mark(&mut part, Silenced::Multipliers, true);
                parts.push(part);
            }
        }
    }

    /// `family` is that of the gadget or the set which counts.
    fn count(&self, counter: Counter, family: Option<Family>) -> u32 {
        let Self { robot, record, makeup, .. } = self;
        let is_kin = |mate: &&&Robot| {
            mate.id != robot.id && mate.build.weapon.is_some() && mate.build.weapon == robot.build.weapon
        };
        match counter {
            Counter::Wear => (robot.wear.0 / WEAR_STEP.0) as u32,
            Counter::Scars => robot.history.scars,
            Counter::Fame => robot.fame,
            Counter::SeasonRounds => robot.rounds_won,
            Counter::EmptySlots => self.career.slots.saturating_sub(self.slots.len() as u32),
            Counter::Kin => self.team.iter().filter(is_kin).count() as u32,
            Counter::Family => family.map_or(0, |family| makeup.of_family(family)),
            Counter::Families => makeup.families(),
            Counter::Tuned => makeup.tuned,
            Counter::WinsToday => record.wins_today,
            Counter::MatchesWon => record.counts.matches_won,
            Counter::MatchesLost => record.matches_lost,
            Counter::MatchesPlayed => record.counts.matches_won.saturating_add(record.matches_lost),
            Counter::GadgetsSold => record.counts.gadgets_sold,
            Counter::Contracts => record.counts.contracts,
            Counter::Answers => record.counts.answers,
            Counter::Hands => record.counts.hands,
            Counter::Coins => record.counts.lots_of_coins(self.career),
            Counter::OpponentGadgets | Counter::RoundsTonight | Counter::OpponentRounds => 0,
            Counter::Fallen | Counter::BoostsHeld | Counter::BoostsSpent => 0,
        }
    }
}

/// Lets a silence of this kind reach a part, unless that is a drawback.
fn mark(part: &mut Part, kind: Silenced, is_of_it: bool) {
    part.kinds.add_if(kind as u32, is_of_it && !part.is_a_drawback);
}

/// Whether it strengthens its own robot in a fight.
fn can_be_jammed(clause: &Clause) -> bool {
    use Effect::*;
    matches!(clause.action(), (Times | Bonus | IgnoreWear | Outclass | Echo, Target::Itself))
        && !clause.is_a_drawback()
}
