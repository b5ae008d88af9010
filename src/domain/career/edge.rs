//! A robot's edge: its weapon, its bonuses, its multipliers and its boost, which together multiply its effective power.
//!
//! [`work_out`] is the one function for it. The book, the ring, the solver, the rivals and the screens all call it.

use super::build::Weapon;
use super::fighter::Fighter;
use super::parts::{Flags, Part};
use super::ring::{Slot, Squad};
use crate::domain::ids::{AbilityId, GadgetId};
use crate::domain::rules::{CareerRules, Counter, Effect, Silenced, Target, When};
use crate::domain::sorting::Arrange;
use crate::domain::units::Rate;

/// However much is taken from them, a robot's bonuses leave it this share.
pub const LEAST_WITH_BONUSES: Rate = Rate::percent(25);
/// No edge is larger, so that no fighting power overflows.
pub const MOST_EDGE: Rate = Rate::whole(1_000_000);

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
    /// A gadget of the robot that it is fighting.
    Opponent(GadgetId),
    /// What it has as an heir.
    Trait(GadgetId),
    Maker(AbilityId),
    Set(AbilityId),
    House(AbilityId),
    /// Of its whole team, tonight.
    Form,
    Fatigue,
    Boost,
}

impl Source {
    /// The same, as it is told of the robot that it is given to.
    fn given(self, to: Target) -> Self {
        let (Self::Gadget(id) | Self::Trait(id)) = self else { return self };
        match to {
            Target::Itself => self,
            Target::Next | Target::Mates => Self::TeamMate(id),
            Target::Victor => Self::Beaten(id),
            Target::Opponent => Self::Opponent(id),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// A bonus, which adds to the others.
    Adds(Rate),
    Times(Rate),
    /// It is at work, but changes no fighting power.
    Acts,
    Idle,
    /// Or silenced.
    Jammed,
}

/// One line of the reasons for a robot's fighting power.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Factor {
    pub source: Source,
    pub outcome: Outcome,
}

/// An edge, as far as it has been counted up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Total {
    pub bonuses: Rate,
    pub multipliers: Rate,
}

impl Total {
    pub const START: Self = Self { bonuses: Rate::ZERO, multipliers: Rate::ONE };

    #[inline(always)]
    pub fn with(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Adds(bonus) => Self { bonuses: self.bonuses + bonus, ..self },
            Outcome::Times(factor) => Self { multipliers: self.multipliers.times_down(factor), ..self },
            Outcome::Acts | Outcome::Idle | Outcome::Jammed => self,
        }
    }

    #[inline(always)]
    pub fn edge(self) -> Rate {
        let with_bonuses = (Rate::ONE + self.bonuses).max(LEAST_WITH_BONUSES);
        self.multipliers.times_down(with_bonuses).min(MOST_EDGE)
    }
}

/// One robot's side of a fight, with all that its parts may ask.
struct Side<'s, 'a> {
    own: &'s Stance<'a>,
    other: &'s Stance<'a>,
    /// Of [`When`].
    facts: Flags,
    /// Of [`Silenced`].
    silenced: Flags,
    jammed: Option<u8>,
}

impl<'s, 'a> Side<'s, 'a> {
    /// Conditions read effective power, never edge, so no gadget's condition depends on another's result.
    #[inline(always)]
    fn new(own: &'s Stance<'a>, other: &'s Stance<'a>) -> Self {
        let (fighter, opponent, spot) = (own.fighter(), other.fighter(), &own.spot);
        let (weapon, left, against) =
            (fighter.robot.build.weapon, spot.standing.count(), other.spot.standing.count());
        let is_boosted = spot.is_boosted && fighter.can_boost_against(opponent);
        let mut facts = Flags::NONE;
        let mut tell = |when: When, holds| facts.add_if(when as u32, holds);
        tell(When::Underdog, fighter.strength < opponent.strength);
        tell(When::Favourite, fighter.strength > opponent.strength);
        // Each part compares with a condition of its own.
        tell(When::OpponentWorn, true);
        tell(When::PairingWon, fighter.wins_the_pairing(opponent));
        tell(When::PairingLost, opponent.wins_the_pairing(fighter));
        tell(When::SameWeapon, weapon.is_some() && weapon == opponent.robot.build.weapon);
        tell(When::InTournament, spot.in_tournament);
        tell(When::FirstRound, spot.is_first_round);
        tell(When::Entering, spot.beaten.is_empty());
        tell(When::Holding, !spot.beaten.is_empty());
        tell(When::LastStanding, left == 1);
        tell(When::Ahead, left > against);
        tell(When::Behind, left < against);
        tell(When::Decider, left == 1 && against == 1);
        tell(When::Boosted, is_boosted);
        tell(When::Unboosted, !is_boosted);
        tell(When::OpponentBoosts, other.spot.is_boosted && opponent.can_boost_against(fighter));
        tell(When::NoBoosts, spot.boosts_held == 0 && !spot.is_boosted);
        Self {
            own,
            other,
            facts,
            silenced: fighter.silenced_against(opponent),
            jammed: fighter.jammed_by(opponent),
        }
    }

    #[inline(always)]
    fn is(&self, when: When) -> bool {
        self.facts.has(when as u32)
    }

    #[inline(always)]
    fn lacks(&self, what: Silenced) -> bool {
        self.silenced.has(what as u32)
    }

    #[inline(always)]
    fn count(&self, counter: Counter) -> u32 {
        let Self { own, other, .. } = self;
        match counter {
            Counter::OpponentGadgets => other.fighter().in_slots as u32,
            Counter::RoundsTonight => own.spot.beaten.count(),
            Counter::OpponentRounds => other.spot.beaten.count(),
            Counter::Fallen => (own.team.len() as u32).saturating_sub(own.spot.standing.count()),
            Counter::BoostsHeld => own.spot.boosts_held.into(),
            Counter::BoostsSpent => own.spot.boosts_spent.into(),
            // The others were counted before the fight.
            _ => 0,
        }
    }

    /// What a bonus or a multiplier comes to, with its conditions asked of this side.
    #[inline(always)]
    fn outcome_of(&self, part: &Part) -> Outcome {
        if self.silenced.has_any(part.kinds) && self.is_silenced(part) {
            return Outcome::Jammed;
        }
        let is_too_fresh =
            part.needs.has(When::OpponentWorn as u32) && self.other.fighter().robot.condition() >= part.at;
        let holds = self.facts.has_all(part.needs) && !is_too_fresh;
        if !holds && part.woken.is_zero() {
            return Outcome::Idle;
        }
        let size = part.per.map_or(part.size, |counter| part.after(self.count(counter)));
        match part.effect {
            Effect::Bonus if size.is_zero() => Outcome::Idle,
            Effect::Bonus => Outcome::Adds(if holds { size } else { size.times_down(part.woken) }),
            _ if size == Rate::ONE => Outcome::Idle,
            _ => Outcome::Times(size),
        }
    }

    /// `largest` takes one bonus only, and is left until all are known.
    fn is_silenced(&self, part: &Part) -> bool {
        use Silenced::*;
        [Multipliers, Lent, Sets, Rare]
            .into_iter()
            .any(|what| self.lacks(what) && part.kinds.has(what as u32))
    }

    #[inline(always)]
    fn own_parts(&self, mut tell: impl FnMut(&'a Fighter<'a>, &'a Part, Outcome)) {
        let fighter = self.own.fighter();
        for part in
            fighter.parts.iter().filter(|part| part.to == Target::Itself && part.effect.is_sized_power())
        {
            let is_jammed = self.jammed == Some(part.origin) && !part.is_a_drawback;
            tell(fighter, part, if is_jammed { Outcome::Jammed } else { self.outcome_of(part) });
        }
    }

    /// Those of its team-mates, of the robots that it has beaten, and of its opponent.
    #[inline(always)]
    fn given_parts(&self, mut tell: impl FnMut(&'a Fighter<'a>, &'a Part, Outcome)) {
        let Self { own, other, .. } = self;
        let gives = |giver: &Fighter| giver.targets.has_any(Flags::GIVEN);
        if !own.team.iter().any(gives) && !other.team.iter().any(gives) {
            return;
        }
        let fallen_mate = own.spot.follows.map_or(Squad::default(), |slot| Squad::default().with(slot));
        let mut from = |team: &'a [Fighter<'a>], squad: Squad, to: Target| {
            for (slot, giver) in team.iter().enumerate() {
                if giver.targets.has(to as u32) && squad.has(Slot(slot as u8)) {
                    self.parts_given_by(giver, to, &mut tell);
                }
            }
        };
        from(own.team, fallen_mate, Target::Next);
        from(own.team, own.spot.standing.without(own.slot), Target::Mates);
        from(other.team, own.spot.beaten, Target::Victor);
        from(other.team, Squad::default().with(other.slot), Target::Opponent);
    }

    fn parts_given_by(
        &self,
        giver: &'a Fighter<'a>,
        to: Target,
        tell: &mut impl FnMut(&'a Fighter<'a>, &'a Part, Outcome),
    ) {
        // What an opponent does to it is judged from that one's side. Nothing silences a robot that is out.
        let judge = match to {
            Target::Opponent => Self::new(self.other, self.own),
            Target::Victor => Self { silenced: Flags::NONE, ..*self },
            _ => Self { ..*self },
        };
        for part in giver.parts.iter().filter(|part| part.to == to && part.effect.is_sized_power()) {
            tell(giver, part, judge.outcome_of(part));
        }
    }

    /// The part with the largest bonus that can be silenced, the first of equals.
    fn largest(&self) -> Option<&'a Part> {
        let mut largest: Option<(&Part, Rate)> = None;
        let mut weigh = |_, part: &'a Part, outcome| match outcome {
            Outcome::Adds(size)
                if part.kinds.has(Silenced::Largest as u32)
                    && largest.is_none_or(|(_, most)| size > most) =>
            {
                largest = Some((part, size));
            }
            _ => {}
        };
        self.own_parts(&mut weigh);
        self.given_parts(&mut weigh);
        largest.map(|(part, _)| part)
    }

    /// An echo repeats the smallest bonus that a gadget in its robot's slots is giving. It does not hear tuning's
    /// gift, which is small, or tuning could weaken the robot.
    fn echo(&self, echo: &Part, silenced: Option<&Part>) -> Outcome {
        if self.jammed == Some(echo.origin) || self.is_silenced(echo) {
            return Outcome::Jammed;
        }
        let mut smallest: Option<Rate> = None;
        self.own_parts(|fighter, part, outcome| {
            let is_heard = usize::from(part.origin) < fighter.in_slots
                && !part.is_a_gift
                && !silenced.is_some_and(|one| std::ptr::eq(one, part));
            if let (Outcome::Adds(size), true) = (outcome, is_heard && !part.is_a_drawback) {
                smallest = Some(smallest.map_or(size, |least| least.min(size)));
            }
        });
        smallest.map_or(Outcome::Idle, |size| Outcome::Adds(size.times_down(echo.size)))
    }
}

/// Gives the edge, and tells `note` of each bonus and multiplier in the order in which they are worked in.
#[inline(always)]
pub fn work_out(
    career: &CareerRules,
    own: &Stance,
    other: &Stance,
    mut note: impl FnMut(&dyn Fn() -> Source, Outcome),
) -> Rate {
    let (side, fighter) = (Side::new(own, other), own.fighter());
    let mut total = Total::START;
    let mut add = |source: &dyn Fn() -> Source, outcome| {
        total = total.with(outcome);
        note(source, outcome);
    };
    let unless = |what, outcome| if side.lacks(what) { Outcome::Jammed } else { outcome };

    if let Some(weapon) = fighter.robot.build.weapon {
        let wins = side.is(When::PairingWon);
        add(
            &|| Source::Weapon(weapon),
            if wins { unless(Silenced::Weapon, Outcome::Times(career.weapon)) } else { Outcome::Idle },
        );
    }
    let largest = if side.lacks(Silenced::Largest) { side.largest() } else { None };
    let kept = |part: &Part, outcome| {
        if largest.is_some_and(|one| std::ptr::eq(one, part)) { Outcome::Jammed } else { outcome }
    };
    let source = |giver: &Fighter, part: &Part| giver.origins[usize::from(part.origin)].source.given(part.to);
    side.own_parts(|giver, part, outcome| add(&|| source(giver, part), kept(part, outcome)));
    for part in fighter.with(Effect::Echo) {
        add(&|| source(fighter, part), side.echo(part, largest));
    }
    if !fighter.form.is_zero() {
        add(&|| Source::Form, Outcome::Times(Rate::ONE + fighter.form));
    }
    side.given_parts(|giver, part, outcome| {
        if outcome != Outcome::Idle {
            add(&|| source(giver, part), kept(part, outcome));
        }
    });

    if !own.spot.beaten.is_empty() {
        let fatigue =
            (0..own.spot.beaten.count()).fold(Rate::ONE, |left, _| left.times_down(career.ring.fatigue));
        add(&|| Source::Fatigue, Outcome::Times(fatigue));
    }
    if own.spot.is_boosted {
        add(&|| Source::Boost, unless(Silenced::Boost, Outcome::Times(career.ring.boost)));
    }
    total.edge()
}

pub fn product(career: &CareerRules, own: &Stance, other: &Stance) -> Rate {
    work_out(career, own, other, |_, _| {})
}

/// The reasons for an edge, in the order of its formula: the weapon, the bonuses with what is idle, and the multipliers.
/// Each of the robot's own gadgets has a line, and a second if it both adds and multiplies. Other things have one only when they tell.
pub fn factors(career: &CareerRules, own: &Stance, other: &Stance) -> Vec<Factor> {
    let fighter = own.fighter();
    let jammed = fighter.jammed_by(other.fighter()).map(usize::from);
    let at_first = |(place, origin): (usize, &super::fighter::Origin)| {
        let acts = fighter.parts_of(place).any(|part| {
            part.to != Target::Itself || !(part.effect.is_sized_power() || part.effect == Effect::Echo)
        });
        let outcome = match (jammed == Some(place), acts) {
            (true, _) => Outcome::Jammed,
            (_, true) => Outcome::Acts,
            _ => Outcome::Idle,
        };
        origin.gadget.map(|_| Factor { source: origin.source, outcome })
    };
    let mut lines: Vec<Factor> = fighter.origins.iter().enumerate().filter_map(at_first).collect();
    work_out(career, own, other, |source, outcome| {
        add_line(&mut lines, Factor { source: source(), outcome })
    });
    lines.arrange_by_key(|line| match (line.source, line.outcome) {
        (Source::Weapon(_), _) => 0,
        (Source::Boost, _) => 3,
        (_, Outcome::Times(_)) => 2,
        _ => 1,
    });
    lines
}

fn add_line(lines: &mut Vec<Factor>, new: Factor) {
    use Outcome::*;
    let is_own = matches!(new.source, Source::Gadget(_) | Source::Trait(_));
    for line in lines.iter_mut().filter(|line| line.source == new.source) {
        line.outcome = match (line.outcome, new.outcome) {
            (old, Idle) | (old @ (Adds(_) | Times(_) | Jammed), Jammed) => old,
            (Adds(old), Adds(more)) => Adds(old + more),
            (Times(old), Times(more)) if is_own => Times(old.times_down(more)),
            (Idle | Acts, new) => new,
            _ => continue,
        };
        return;
    }
    if new.outcome != Idle || matches!(new.source, Source::Weapon(_)) {
        lines.push(new);
    }
}
