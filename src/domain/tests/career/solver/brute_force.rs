//! A second model of a match, written from `docs/career-rules.md` and the comments of `career.toml`.
//!
//! It shares only data with the game. It computes in floating point, works everything out afresh from the
//! list of rounds so far, and remembers nothing. Side 0 is the red corner.

use super::real;
use crate::domain::career::build::Weapon::*;
use crate::domain::career::ring::{Bench, Pick, Slot};
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Counter, Effect, Gadget, When};

#[derive(Clone, Copy)]
struct Part<'a> {
    gadget: &'a Gadget,
    size: f64,
    most: f64,
    bonus: f64,
    /// It works at night, and what it asks of its own robot or of the market holds.
    is_on: bool,
}

struct Machine<'a> {
    robot: &'a Robot,
    condition: f64,
    effective: f64,
    parts: Vec<Part<'a>>,
}

impl<'a> Machine<'a> {
    fn new(robot: &'a Robot, bench: &Bench, career: &'a CareerRules) -> Self {
        let part = |id, is_tuned: bool| {
            let gadget = career.gadgets.iter().find(|gadget| gadget.id == id).unwrap();
            let is_raised =
                is_tuned && [Effect::Times, Effect::Relay, Effect::Rally].contains(&gadget.clauses[0].effect);
            let raise = if is_raised { real(career.shop.tuning) } else { 1.0 };
            let [size, most] = [gadget.clauses[0].size, gadget.clauses[0].most]
                .map(|factor| 1.0 + (factor.map_or(1.0, real) - 1.0) * raise);
            let holds = match gadget.clauses[0].when {
                When::Worn => Some(robot.condition()) < gadget.clauses[0].at,
                When::Fresh => Some(robot.condition()) >= gadget.clauses[0].at,
                When::CoinUp => bench.record.coins_up.contains(&gadget.clauses[0].coin.unwrap()),
                When::CoinDown => !bench.record.coins_up.contains(&gadget.clauses[0].coin.unwrap()),
                _ => true,
            };
            let bonus = if is_tuned && !is_raised { real(career.shop.tuned_bonus) } else { 1.0 };
            Part { gadget, size, most, bonus, is_on: holds && gadget.works.by_night() }
        };
        let parts = robot.build.gadgets.iter().map(|owned| part(owned.id, owned.is_tuned)).collect();
        let effective = (robot.power.0 * robot.condition().0) as f64 / 1e6;
        Self { robot, condition: robot.condition().0 as f64 / 100.0, effective, parts }
    }

    fn sizes(&self, effect: Effect) -> impl Iterator<Item = f64> {
        self.parts
            .iter()
            .filter(move |part| part.is_on && part.gadget.clauses[0].effect == effect)
            .map(|part| part.size)
    }

    fn has(&self, effect: Effect) -> bool {
        self.sizes(effect).next().is_some()
    }

    /// Its gadgets that are on, and that the opponent does not jam.
    fn against(&self, opponent: &Self) -> impl Iterator<Item = &Part<'a>> {
        let kinds = [Effect::Times, Effect::IgnoreWear, Effect::Outclass];
        let first = self.parts.iter().position(|part| kinds.contains(&part.gadget.clauses[0].effect));
        let jammed = first.filter(|_| opponent.has(Effect::Jam));
        let free = self.parts.iter().enumerate().filter(move |&(slot, _)| Some(slot) != jammed);
        free.map(|(_, part)| part).filter(|part| part.is_on)
    }

    fn outclasses(&self, opponent: &Self) -> bool {
        self.against(opponent).any(|part| part.gadget.clauses[0].effect == Effect::Outclass)
    }

    fn wins_the_pairing(&self, opponent: &Self) -> bool {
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

#[derive(Clone, Copy)]
struct Past {
    picks: [Pick; 2],
    winner: usize,
}

#[derive(Clone)]
pub struct Position<'a> {
    career: &'a CareerRules,
    benches: &'a [Bench; 2],
    teams: std::rc::Rc<[Vec<Machine<'a>>; 2]>,
    rounds: Vec<Past>,
}

impl<'a> Position<'a> {
    pub fn opening(benches: &'a [Bench; 2], career: &'a CareerRules) -> Self {
        let team =
            |bench: &'a Bench| bench.robots.iter().map(|one| Machine::new(one, bench, career)).collect();
        Self { career, benches, teams: benches.each_ref().map(team).into(), rounds: Vec::new() }
    }

    pub fn after(&self, picks: [Pick; 2], winner: usize) -> Self {
        let mut next = self.clone();
        next.rounds.push(Past { picks, winner });
        next
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.standing(1 - side).next().is_none())
    }

    fn machine(&self, side: usize, slot: Slot) -> &Machine<'a> {
        &self.teams[side][slot.index()]
    }

    fn standing(&self, side: usize) -> impl Iterator<Item = Slot> {
        let has_lost =
            move |slot| self.rounds.iter().any(|past| past.winner != side && past.picks[side].slot == slot);
        (0..self.teams[side].len() as u8).map(Slot).filter(move |&slot| !has_lost(slot))
    }

    /// The rounds that this side's robot in the ring has won.
    fn streak(&self, side: usize) -> impl Iterator<Item = &Past> {
        self.rounds.iter().rev().take_while(move |past| past.winner == side)
    }

    fn boosts(&self, side: usize) -> f64 {
        let extra: f64 = self.teams[side].iter().flat_map(|machine| machine.sizes(Effect::ExtraBoosts)).sum();
        let mut boosts = (f64::from(self.career.ring.boosts) + extra).floor().min(4.0);
        for past in &self.rounds {
            boosts -= f64::from(past.picks[side].boost);
            if self.machine(side, past.picks[side].slot).has(Effect::Recharge) {
                boosts = (boosts + 1.0).min(4.0);
            }
        }
        boosts
    }

    fn holds(&self, gadget: &Gadget, picks: [Pick; 2], side: usize) -> bool {
        let (own, other) =
            (self.machine(side, picks[side].slot), self.machine(1 - side, picks[1 - side].slot));
        let standing = |side| self.standing(side).count();
        match gadget.clauses[0].when {
            When::Decider | When::Unboosted => todo!(),
            When::Always | When::Worn | When::Fresh | When::CoinUp | When::CoinDown => true,
            When::Underdog => own.effective < other.effective,
            When::Favourite => own.effective > other.effective,
            When::OpponentWorn => Some(other.robot.condition()) < gadget.clauses[0].at,
            When::PairingWon => own.wins_the_pairing(other),
            When::PairingLost => other.wins_the_pairing(own),
            When::SameWeapon => {
                own.robot.build.weapon.is_some_and(|one| Some(one) == other.robot.build.weapon)
            }
            When::InTournament => false,
            When::FirstRound => self.rounds.is_empty(),
            When::Entering => self.streak(side).count() == 0,
            When::Holding => self.streak(side).count() > 0,
            When::LastStanding => standing(side) == 1,
            When::Ahead => standing(side) > standing(1 - side),
            When::Behind => standing(side) < standing(1 - side),
            When::Boosted => picks[side].boost,
            When::OpponentBoosts => picks[1 - side].boost,
            When::NoBoosts => self.boosts(side) == 0.0,
        }
    }

    fn count(&self, counter: Counter, picks: [Pick; 2], side: usize) -> f64 {
        let Pick { slot, boost } = picks[side];
        let (own, bench) = (self.machine(side, slot), &self.benches[side]);
        let weapon = own.robot.build.weapon;
        let alike = bench.robots.iter().filter(|mate| weapon.is_some() && mate.build.weapon == weapon);
        let boosted = self.rounds.iter().filter(|past| past.picks[side].boost);
        match counter {
            Counter::Wear => ((100.0 - own.condition) / 10.0).floor(),
            Counter::Scars
            | Counter::Fame
            | Counter::EmptySlots
            | Counter::Family
            | Counter::Families
            | Counter::Tuned
            | Counter::MatchesWon
            | Counter::MatchesPlayed
            | Counter::GadgetsSold
            | Counter::Contracts
            | Counter::Answers
            | Counter::Hands
            | Counter::Coins => todo!(),
            Counter::SeasonRounds => own.robot.rounds_won.into(),
            Counter::WinsToday => bench.record.wins_today.into(),
            Counter::MatchesLost => bench.record.matches_lost.into(),
            Counter::Kin => alike.count().saturating_sub(1) as f64,
            Counter::OpponentGadgets => self.machine(1 - side, picks[1 - side].slot).parts.len() as f64,
            Counter::RoundsTonight => self.streak(side).count() as f64,
            Counter::OpponentRounds => self.streak(1 - side).count() as f64,
            Counter::Fallen => self.rounds.iter().filter(|past| past.winner != side).count() as f64,
            Counter::BoostsHeld => self.boosts(side) - f64::from(boost),
            Counter::BoostsSpent => boosted.count() as f64 + f64::from(boost),
        }
    }

    fn fighting_power(&self, picks: [Pick; 2], side: usize) -> f64 {
        let (own, other) =
            (self.machine(side, picks[side].slot), self.machine(1 - side, picks[1 - side].slot));
        let mut power = own.effective;
        if own.wins_the_pairing(other) {
            power *= real(self.career.weapon);
        }
        if picks[side].boost {
            power *= real(self.career.ring.boost);
        }
        for part in own.against(other).filter(|part| self.holds(part.gadget, picks, side)) {
            power *= part.bonus;
            power *= match (part.gadget.clauses[0].effect, part.gadget.clauses[0].per) {
                (Effect::Times, Some(per)) => {
                    part.most.min(1.0 + (part.size - 1.0) * self.count(per, picks, side))
                }
                (Effect::Times, None) => part.size,
                (Effect::IgnoreWear, _) => part.size.min(100.0 / own.condition),
                _ => 1.0,
            };
        }
        for waiting in self.standing(side).filter(|&slot| slot != picks[side].slot) {
            power *= self.machine(side, waiting).sizes(Effect::Rally).product::<f64>();
        }
        if let Some(lost) = self.rounds.last().filter(|past| past.winner != side) {
            power *= self.machine(side, lost.picks[side].slot).sizes(Effect::Relay).product::<f64>();
        }
        for won in self.streak(side) {
            let curse: f64 = self.machine(1 - side, won.picks[1 - side].slot).sizes(Effect::Curse).product();
            power *= curse * real(self.career.ring.fatigue);
        }
        power
    }

    fn declarer(&self) -> usize {
        self.rounds.last().map_or(0, |past| past.winner)
    }

    /// Each pick of whoever is to choose, with the red corner's chance of the match after it.
    pub fn choices(&self, declared: Option<Pick>) -> Vec<(Pick, f64)> {
        let side = if declared.is_some() { 1 - self.declarer() } else { self.declarer() };
        let holder = self.streak(side).next().map(|past| past.picks[side].slot);
        let mut choices = Vec::new();
        for slot in self.standing(side).filter(|&slot| holder.is_none_or(|holder| holder == slot)) {
            for boost in [false, true].into_iter().filter(|&boost| !boost || self.boosts(side) > 0.0) {
                let pick = Pick { slot, boost };
                let chance = match declared {
                    None => self.best(Some(pick)),
                    Some(declared) => self.round(if side == 0 { [pick, declared] } else { [declared, pick] }),
                };
                choices.push((pick, chance));
            }
        }
        choices
    }

    fn best(&self, declared: Option<Pick>) -> f64 {
        if let Some(winner) = self.winner() {
            return f64::from(winner == 0);
        }
        let red_chooses = (self.declarer() == 0) == declared.is_none();
        let chances = self.choices(declared).into_iter().map(|(_, chance)| chance);
        chances.reduce(if red_chooses { f64::max } else { f64::min }).unwrap()
    }

    fn round(&self, picks: [Pick; 2]) -> f64 {
        let [red, blue] = [0, 1].map(|side| self.fighting_power(picks, side));
        let (hit, miss) = (red / (red + blue), blue / (red + blue));
        let takes_the_round = hit * hit + hit * miss * hit + miss * hit * hit;
        let [if_won, if_lost] = [0, 1].map(|winner| self.after(picks, winner).best(None));
        takes_the_round * if_won + (1.0 - takes_the_round) * if_lost
    }
}
