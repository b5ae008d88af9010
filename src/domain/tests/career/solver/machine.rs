//! One robot of the second model: each clause that it has tonight, as `docs/modding.md` says that they combine.

use super::real;
use crate::domain::career::ring::Bench;
use crate::domain::robots::Robot;
use crate::domain::rules::{
    CareerRules, Clause, Counter, Effect, Family, Gadget, Rarity, Silenced, Target, When,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Slot(usize),
    /// An heir's trait or a maker's.
    Inborn,
    Set,
    House,
}

#[derive(Clone)]
pub struct Line {
    pub effect: Effect,
    pub to: Target,
    pub clause: Clause,
    pub size: f64,
    pub most: f64,
    /// What it counts before the match, if it does.
    pub count: Option<f64>,
    /// Whether what it asks of its own robot and of the market holds.
    pub is_on: bool,
    pub woken: f64,
    pub home: Home,
    pub is_rare: bool,
    pub is_a_drawback: bool,
    pub is_a_gift: bool,
}

pub struct Machine<'a> {
    pub robot: &'a Robot,
    pub effective: f64,
    pub lines: Vec<Line>,
    /// The slot that a jam would stop.
    pub jammed: Option<usize>,
}

fn action(clause: &Clause) -> (Effect, Target) {
    match clause.effect {
        Effect::Relay => (Effect::Times, Target::Next),
        Effect::Rally => (Effect::Times, Target::Mates),
        Effect::Curse => (Effect::Times, Target::Victor),
        effect => (effect, clause.to),
    }
}

fn is_for_a_foe(clause: &Clause) -> bool {
    [Target::Victor, Target::Opponent].contains(&action(clause).1)
}

/// Of those that change a fighting power.
fn is_a_drawback(clause: &Clause) -> bool {
    let size = clause.size.map_or(0.0, real);
    match action(clause).0 {
        Effect::Times => (size < 1.0) != is_for_a_foe(clause),
        Effect::Bonus => (size < 0.0) != is_for_a_foe(clause),
        _ => false,
    }
}

fn is_tunable(clause: &Clause) -> bool {
    let effect = action(clause).0;
    !is_a_drawback(clause) && (effect == Effect::Bonus || effect == Effect::Times && !is_for_a_foe(clause))
}

fn strengthens_its_robot(clause: &Clause) -> bool {
    use Effect::*;
    matches!(action(clause), (Bonus | Times | IgnoreWear | Outclass | Echo, Target::Itself))
        && !is_a_drawback(clause)
}

struct Builder<'a> {
    robot: &'a Robot,
    bench: &'a Bench,
    career: &'a CareerRules,
    is_stock: bool,
}

impl<'a> Builder<'a> {
    fn gadgets_of(&self, robot: &'a Robot) -> impl Iterator<Item = &'a Gadget> {
        let all = &self.career.gadgets;
        robot.build.gadgets.iter().map(move |owned| all.iter().find(|gadget| gadget.id == owned.id).unwrap())
    }

    fn in_slot(&self, slot: usize) -> Option<(&'a Gadget, bool)> {
        Some((
            self.gadgets_of(self.robot).nth(slot)?,
            self.robot.build.gadgets[slot].is_tuned && !self.is_stock,
        ))
    }

    fn of_family(&self, family: Family) -> usize {
        let is_fitted = |gadget: &&Gadget| self.bench.robots.iter().any(|mate| mate.build.has(gadget.id));
        self.career.gadgets.iter().filter(|gadget| gadget.family == family).filter(is_fitted).count()
    }

    fn holds(&self, clause: &Clause) -> bool {
        let is_up = || self.bench.record.coins_up.contains(&clause.coin.unwrap());
        clause.and.iter().chain([&clause.when]).all(|when| match when {
            When::Worn => Some(self.robot.condition()) < clause.at,
            When::Fresh => Some(self.robot.condition()) >= clause.at,
            When::CoinUp => is_up(),
            When::CoinDown => !is_up(),
            _ => true,
        })
    }

    /// What a gadget does in this slot, each clause with whether it is tuned.
    fn does(&self, (gadget, is_tuned): (&'a Gadget, bool), slot: usize) -> Vec<(&'a Clause, bool)> {
        let spelt_out = |clause: &'a Clause| match (clause.effect, clause.of) {
            (Effect::Copy, Some(id)) => self.does((self.career.gadget(id).unwrap(), false), slot),
            (Effect::Copy, None) => self.slot_does(slot.wrapping_sub(1)),
            _ => vec![(clause, is_tuned)],
        };
        gadget.clauses.iter().filter(|_| gadget.works.by_night()).flat_map(spelt_out).collect()
    }

    fn slot_does(&self, slot: usize) -> Vec<(&'a Clause, bool)> {
        self.in_slot(slot).map(|fitted| self.does(fitted, slot)).unwrap_or_default()
    }

    fn count(&self, counter: Counter, family: Option<Family>) -> Option<f64> {
        let (robot, team, record) = (self.robot, &self.bench.robots, &self.bench.record);
        let weapon = robot.build.weapon;
        let families = std::collections::BTreeSet::from_iter(
            team.iter().flat_map(|mate| self.gadgets_of(mate)).map(|one| one.family),
        );
        Some(match counter {
            Counter::Wear => (robot.wear.0 / 1000) as f64,
            Counter::Scars => robot.history.scars.into(),
            Counter::Fame => robot.fame.into(),
            Counter::SeasonRounds => robot.rounds_won.into(),
            Counter::EmptySlots => (f64::from(self.career.slots) - robot.build.gadgets.len() as f64).max(0.0),
            Counter::Kin => {
                team.iter().filter(|mate| weapon.is_some() && mate.build.weapon == weapon).skip(1).count()
                    as f64
            }
            Counter::Family => family.map_or(0, |family| self.of_family(family)) as f64,
            Counter::Families => families.len() as f64,
            Counter::Tuned => {
                team.iter().flat_map(|mate| &mate.build.gadgets).filter(|owned| owned.is_tuned).count() as f64
            }
            Counter::WinsToday => record.wins_today.into(),
            Counter::MatchesWon => record.counts.matches_won.into(),
            Counter::MatchesLost => record.matches_lost.into(),
            Counter::MatchesPlayed => (record.counts.matches_won + record.matches_lost).into(),
            Counter::GadgetsSold => record.counts.gadgets_sold.into(),
            Counter::Contracts => record.counts.contracts.into(),
            Counter::Answers => record.counts.answers.into(),
            Counter::Hands => record.counts.hands.into(),
            Counter::Coins => (record.counts.coins.0 / self.career.coin_lot.0) as f64,
            Counter::OpponentGadgets | Counter::RoundsTonight | Counter::OpponentRounds => return None,
            Counter::Fallen | Counter::BoostsHeld | Counter::BoostsSpent => return None,
        })
    }

    /// `around` are the clauses that could amplify or wake it.
    fn line(
        &self,
        (clause, is_tuned): (&Clause, bool),
        home: Home,
        family: Option<Family>,
        around: &[&Clause],
    ) -> Line {
        let ((effect, to), is_a_drawback) = (action(clause), is_a_drawback(clause));
        let sizes = |wanted: Effect| {
            let helps = move |other: &&&Clause| {
                effect == Effect::Bonus && !is_a_drawback && other.effect == wanted && self.holds(other)
            };
            around.iter().filter(helps).map(|other| real(other.size.unwrap()))
        };
        let amplified = 1.0 + sizes(Effect::Amplify).map(|size| size - 1.0).sum::<f64>();
        let tuning = if is_tuned && is_tunable(clause) { real(self.career.shop.tuning) } else { 1.0 };
        let grown = |size: f64| {
            if effect == Effect::Bonus { size * tuning * amplified } else { 1.0 + (size - 1.0) * tuning }
        };
        Line {
            effect,
            to,
            clause: clause.clone(),
            size: grown(clause.size.map_or(1.0, real)),
            most: grown(clause.most.map_or(1.0, real)),
            count: clause.per.and_then(|counter| self.count(counter, family)),
            is_on: self.holds(clause),
            woken: sizes(Effect::Wake).fold(0.0, f64::max),
            home,
            is_rare: matches!(home, Home::Slot(slot) if self.in_slot(slot).unwrap().0.rarity >= Rarity::Rare),
            is_a_drawback,
            is_a_gift: false,
        }
    }

    /// The clauses that take no slot.
    fn unfitted(&self) -> Vec<(&'a Clause, Home, Option<Family>)> {
        let (career, mut all) = (self.career, Vec::new());
        let mut add =
            |does: &'a [Clause], home, family| all.extend(does.iter().map(|clause| (clause, home, family)));
        let heritage = self.robot.heritage.and_then(|id| career.gadget_or_trait(id));
        heritage
            .filter(|one| one.works.by_night())
            .into_iter()
            .for_each(|one| add(&one.clauses, Home::Inborn, Some(one.family)));
        career
            .makers
            .iter()
            .filter(|one| one.maker == self.robot.maker)
            .for_each(|one| add(&one.does, Home::Inborn, None));
        let sets = career.sets.iter().filter(|set| self.of_family(set.family) >= set.needs as usize);
        sets.for_each(|set| add(&set.does, Home::Set, Some(set.family)));
        let tonights = career.house_rules.iter().filter(|rule| Some(rule.id) == self.bench.record.house_rule);
        tonights.for_each(|rule| add(&rule.does, Home::House, None));
        all
    }

    /// The bonus of a tuned gadget that has no size to raise.
    fn gift(&self, slot: usize) -> Option<Line> {
        let (gadget, is_tuned) = self.in_slot(slot)?;
        let is_due = is_tuned && gadget.works.by_night() && !gadget.clauses.iter().any(is_tunable);
        let bonus =
            || toml::from_str(&format!("effect = 'bonus'\nsize = {}", self.career.shop.tuned_adds)).unwrap();
        (is_due && gadget.clauses.iter().any(|clause| self.holds(clause)))
            .then(|| Line { is_a_gift: true, ..self.line((&bonus(), false), Home::Slot(slot), None, &[]) })
    }
}

impl<'a> Machine<'a> {
    pub fn new(robot: &'a Robot, bench: &'a Bench, career: &'a CareerRules) -> Self {
        let mut builder = Builder { robot, bench, career, is_stock: false };
        let unfitted = builder.unfitted();
        builder.is_stock = unfitted
            .iter()
            .any(|(clause, ..)| clause.what == Some(Silenced::Tuning) && builder.holds(clause));

        let (mut lines, mut jammed) = (Vec::new(), None);
        for (slot, gadget) in builder.gadgets_of(robot).enumerate() {
            let beside =
                [slot.wrapping_sub(1), slot + 1].into_iter().flat_map(|slot| builder.slot_does(slot));
            let around = Vec::from_iter(beside.map(|one| one.0).chain(unfitted.iter().map(|one| one.0)));
            let does = builder.slot_does(slot);
            lines.extend(
                does.iter().map(|&one| builder.line(one, Home::Slot(slot), Some(gadget.family), &around)),
            );
            lines.extend(builder.gift(slot));
            if does.iter().map(|one| one.0).chain(&gadget.clauses).any(strengthens_its_robot) {
                jammed.get_or_insert(slot);
            }
        }
        for (clause, home, family) in unfitted {
            let is_the_sides = clause.effect == Effect::ExtraBoosts && home != Home::Inborn;
            if !is_the_sides || robot.id == bench.robots[0].id {
                lines.push(builder.line((clause, false), home, family, &[]));
            }
        }
        let mut left = 1e4 / robot.condition().0 as f64;
        let makes_up = |line: &&mut Line| line.effect == Effect::IgnoreWear && line.is_on;
        for line in lines.iter_mut().rev().filter(makes_up).filter(|_| career.wear_made_up_once) {
            line.size = line.size.min(left);
            left /= line.size;
        }
        Self { robot, effective: (robot.power.0 * robot.condition().0) as f64 / 1e6, lines, jammed }
    }

    pub fn with(&self, effect: Effect, to: Target) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| line.is_on && line.effect == effect && line.to == to)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.with(effect, Target::Itself).next().is_some()
    }

    pub fn is_jammed(&self, line: &Line, opponent: &Self) -> bool {
        !line.is_a_drawback && self.jammed.map(Home::Slot) == Some(line.home) && opponent.has(Effect::Jam)
    }

    pub fn lacks(&self, what: Silenced, opponent: &Self) -> bool {
        let mut silences = self
            .with(Effect::Silence, Target::Itself)
            .chain(opponent.with(Effect::Silence, Target::Opponent));
        silences.any(|line| line.clause.what == Some(what))
    }

    /// Whether this robot fights without a line, which may be a team-mate's. `largest` is left to the caller.
    pub fn does_without(&self, line: &Line, opponent: &Self) -> bool {
        let kinds = [
            (Silenced::Multipliers, [Effect::Times, Effect::IgnoreWear].contains(&line.effect)),
            (Silenced::Lent, [Target::Next, Target::Mates].contains(&line.to)),
            (Silenced::Sets, line.home == Home::Set),
            (Silenced::Rare, line.is_rare),
        ];
        line.can_be_silenced()
            && kinds.into_iter().any(|(what, is_of_it)| is_of_it && self.lacks(what, opponent))
    }

    fn outclasses(&self, opponent: &Self) -> bool {
        self.with(Effect::Outclass, Target::Itself).any(|line| !self.is_jammed(line, opponent))
    }

    pub fn wins_the_pairing(&self, opponent: &Self) -> bool {
        use crate::domain::career::build::Weapon::*;
        match (self.robot.build.weapon, opponent.robot.build.weapon) {
            _ if opponent.outclasses(self) => false,
            (Some(Spinner), Some(Flipper)) | (Some(Flipper), Some(Wedge)) | (Some(Wedge), Some(Spinner)) => {
                true
            }
            (Some(own), Some(other)) => own == other && self.outclasses(opponent),
            _ => false,
        }
    }
}

impl Line {
    pub fn can_be_silenced(&self) -> bool {
        !self.is_a_drawback && self.home != Home::House
    }
}
