//! A second model of a match, written from `docs/career-rules.md` and `docs/modding.md`.
//!
//! It shares only data with the game. It computes in floating point, works everything out afresh from the
//! list of rounds so far, and remembers nothing. Side 0 is the red corner.

use super::machine::{Home, Line, Machine};
use super::real;
use crate::domain::career::ring::{Bench, Pick, Slot};
use crate::domain::rules::{CareerRules, Counter, Effect, Silenced, Target, When};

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
        let sum = |side: usize, to| -> f64 {
            self.teams[side]
                .iter()
                .flat_map(|machine| machine.with(Effect::ExtraBoosts, to))
                .map(|line| line.size)
                .sum()
        };
        let usual = f64::from(self.career.ring.boosts) + f64::from(self.benches[side].record.boosts);
        let mut boosts =
            (usual + sum(side, Target::Itself) + sum(1 - side, Target::Opponent)).clamp(0.0, 4.0);
        for past in &self.rounds {
            boosts -= f64::from(past.picks[side].boost);
            if self.machine(side, past.picks[side].slot).has(Effect::Recharge) {
                boosts = (boosts + 1.0).min(4.0);
            }
        }
        boosts
    }

    /// This side's robot in the round, and its opponent.
    fn pair(&self, picks: [Pick; 2], side: usize) -> [&Machine<'a>; 2] {
        [side, 1 - side].map(|side| self.machine(side, picks[side].slot))
    }

    fn is_boosted(&self, picks: [Pick; 2], side: usize) -> bool {
        let [own, other] = self.pair(picks, side);
        picks[side].boost && !own.lacks(Silenced::Boost, other)
    }

    fn holds(&self, when: When, line: &Line, picks: [Pick; 2], side: usize) -> bool {
        let [own, other] = self.pair(picks, side);
        let standing = |side| self.standing(side).count();
        match when {
            When::Always | When::Worn | When::Fresh | When::CoinUp | When::CoinDown => line.is_on,
            When::Underdog => own.effective < other.effective,
            When::Favourite => own.effective > other.effective,
            When::OpponentWorn => Some(other.robot.condition()) < line.clause.at,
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
            When::Decider => standing(0) == 1 && standing(1) == 1,
            When::Ahead => standing(side) > standing(1 - side),
            When::Behind => standing(side) < standing(1 - side),
            When::Boosted => self.is_boosted(picks, side),
            When::Unboosted => !self.is_boosted(picks, side),
            When::OpponentBoosts => self.is_boosted(picks, 1 - side),
            When::NoBoosts => self.boosts(side) == 0.0,
        }
    }

    fn count(&self, counter: Counter, picks: [Pick; 2], side: usize) -> f64 {
        let boost = f64::from(picks[side].boost);
        match counter {
            Counter::OpponentGadgets => self.pair(picks, side)[1].robot.build.gadgets.len() as f64,
            Counter::RoundsTonight => self.streak(side).count() as f64,
            Counter::OpponentRounds => self.streak(1 - side).count() as f64,
            Counter::Fallen => self.rounds.iter().filter(|past| past.winner != side).count() as f64,
            Counter::BoostsHeld => self.boosts(side) - boost,
            Counter::BoostsSpent => {
                self.rounds.iter().filter(|past| past.picks[side].boost).count() as f64 + boost
            }
            other => panic!("{other:?} is counted before the match"),
        }
    }

    /// What a line adds and what it multiplies by, with its conditions asked of this side.
    fn worth(&self, line: &Line, picks: [Pick; 2], side: usize) -> (f64, f64) {
        let holds = line
            .clause
            .and
            .iter()
            .chain([&line.clause.when])
            .all(|&when| self.holds(when, line, picks, side));
        let count =
            line.clause.per.map(|counter| line.count.unwrap_or_else(|| self.count(counter, picks, side)));
        match line.effect {
            Effect::Bonus => {
                let bonus = count.map_or(line.size, |count| (line.size * count).clamp(-line.most, line.most));
                (if holds { bonus } else { bonus * line.woken }, 1.0)
            }
            Effect::Times if holds => {
                (0.0, count.map_or(line.size, |count| line.most.min(1.0 + (line.size - 1.0) * count)))
            }
            Effect::IgnoreWear if holds => {
                (0.0, line.size.min(1e4 / self.pair(picks, side)[0].robot.condition().0 as f64))
            }
            _ => (0.0, 1.0),
        }
    }

    /// The lines that reach this side's robot and that nothing stops but the loss of its largest bonus.
    fn reaching(&self, picks: [Pick; 2], side: usize) -> Vec<(&Line, (f64, f64))> {
        let [own, other] = self.pair(picks, side);
        let given = |side: usize, slot: Slot, to: Target| {
            self.machine(side, slot).lines.iter().filter(move |line| line.to == to)
        };
        let slot = picks[side].slot;
        let just_out =
            self.rounds.last().filter(|past| past.winner != side).map(|past| past.picks[side].slot);
        let friendly = given(side, slot, Target::Itself)
            .filter(|line| !own.is_jammed(line, other))
            .chain(just_out.into_iter().flat_map(|mate| given(side, mate, Target::Next)))
            .chain(
                self.standing(side)
                    .filter(|&mate| mate != slot)
                    .flat_map(|mate| given(side, mate, Target::Mates)),
            )
            .filter(|line| !own.does_without(line, other));
        let haunting =
            self.streak(side).flat_map(|won| given(1 - side, won.picks[1 - side].slot, Target::Victor));
        let hostile = given(1 - side, picks[1 - side].slot, Target::Opponent)
            .filter(|line| !other.does_without(line, own));
        let judged =
            friendly.chain(haunting).map(|line| (line, side)).chain(hostile.map(|line| (line, 1 - side)));
        judged.map(|(line, side)| (line, self.worth(line, picks, side))).collect()
    }

    pub fn edge(&self, picks: [Pick; 2], side: usize) -> f64 {
        let ([own, other], mut lines) = (self.pair(picks, side), self.reaching(picks, side));
        if own.lacks(Silenced::Largest, other) {
            let bonus_at = |at: &usize| {
                let (line, (bonus, _)) = lines[*at];
                let is_friendly = ![Target::Victor, Target::Opponent].contains(&line.to);
                if is_friendly && line.can_be_silenced() { (bonus * 1e6).round() as i64 } else { 0 }
            };
            if let Some(at) = (0..lines.len()).rev().max_by_key(bonus_at).filter(|at| bonus_at(at) > 0) {
                lines.remove(at);
            }
        }
        let in_slots =
            lines.iter().filter(|(line, _)| line.to == Target::Itself && matches!(line.home, Home::Slot(_)));
        let smallest = in_slots
            .filter(|(line, _)| !line.is_a_gift)
            .map(|(_, (bonus, _))| *bonus)
            .filter(|&bonus| bonus > 0.0)
            .reduce(f64::min)
            .unwrap_or(0.0);
        let echoes: f64 = lines
            .iter()
            .filter(|(line, _)| line.effect == Effect::Echo && line.is_on)
            .map(|(line, _)| line.size)
            .sum();

        let bonuses = lines.iter().map(|(_, (bonus, _))| bonus).sum::<f64>() + echoes * smallest;
        let mut edge =
            (1.0 + bonuses).max(0.25) * lines.iter().map(|(_, (_, factor))| factor).product::<f64>();
        if own.wins_the_pairing(other) && !own.lacks(Silenced::Weapon, other) {
            edge *= real(self.career.weapon);
        }
        if self.is_boosted(picks, side) {
            edge *= real(self.career.ring.boost);
        }
        edge *= 1.0 + real(self.benches[side].record.form);
        (edge * real(self.career.ring.fatigue).powi(self.streak(side).count() as i32)).min(1e6)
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
        let [red, blue] = [0, 1].map(|side| self.pair(picks, side)[0].effective * self.edge(picks, side));
        let (hit, miss) = (red / (red + blue), blue / (red + blue));
        let takes_the_round = hit * hit + hit * miss * hit + miss * hit * hit;
        let [if_won, if_lost] = [0, 1].map(|winner| self.after(picks, winner).best(None));
        takes_the_round * if_won + (1.0 - takes_the_round) * if_lost
    }
}
