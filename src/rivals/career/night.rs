//! A rival's night: its picks in the match, its draft and its refit.

use super::merit::Judge;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::career::shop::ShopItem;
use crate::domain::command::Command;
use crate::domain::ids::GadgetId;
use crate::domain::market::orders::Side;
use crate::domain::math::digest;
use crate::domain::player::Player;
use crate::domain::rules::CareerRules;
use crate::rivals::estimate::{Dollars, Rough, best};
use crate::rivals::planner::Planner;
use crate::rivals::rolls::Topic;

/// The merit that a dollar buys as power, midway to the cap.
const MERIT_OF_A_DOLLAR: f64 = 0.0002;
/// Less than this is not worth a move, and ignoring it makes sure that a refit ends.
const LEAST_GAIN: f64 = 0.01;
/// A weapon that is swapped for one opponent may be wrong for the next.
const WEAPON_PENALTY: f64 = 3.0;
const FONDNESS: f64 = 0.08;

impl<'a> Planner<'a> {
    /// The best pick as often as its skill, and otherwise whatever is best for this round alone.
    pub(super) fn pick_for_a_round(&self) -> Option<Command> {
        let (played, corner) = self.view.my_match()?;
        let ring = &played.ring;
        let occasion = self.view.division()?.stage.number() << 8 | played.rounds.len() as u64;
        let mut solver = self.view.solver(&played.benches)?;
        let pick = if self.rolls.today(Topic::Pick, occasion) < self.habits.skill {
            solver.best(ring)?.pick
        } else {
            solver.duel().greedy_pick(ring)?
        };
        Some(Command::SendIn { robot: played.bench(corner).robots[pick.slot.index()].id, boost: pick.boost })
    }

    /// With no match ahead, it builds against its own team.
    fn next_opponent(&self) -> Option<Bench> {
        let pair = self.view.next_fixture().unwrap_or([self.me.id; 2]);
        let corner = if pair[Corner::Red.index()] == self.me.id { Corner::Blue } else { Corner::Red };
        self.view.bench_of(pair[corner.index()])
    }

    /// The judge's merit, coloured by its favourite family and by its own misjudgement of each gadget.
    fn liking(&self, stable: &Player, judge: &Judge) -> f64 {
        let favourite = self.view.rival_in(self.me.id).map(|rival| rival.family);
        let bias = |owned: &OwnedGadget| {
            let roll = self.rolls.today(Topic::Gadget, digest(owned.id.as_str().bytes()));
            let is_favourite =
                judge.career.gadget(owned.id).is_some_and(|gadget| Some(gadget.family) == favourite);
            0.25 * (self.misjudged(roll, 1.0) - 1.0) + if is_favourite { FONDNESS } else { 0.0 }
        };
        // An empty slot is never better than a gadget that it underrates.
        let fitted = stable.team().into_iter().flat_map(|robot| &robot.build.gadgets);
        judge.merit(stable) + fitted.map(|owned| 0.25 + bias(owned)).sum::<f64>()
    }

    /// What a new gadget would add, in the best place for it.
    fn gain_from(&self, gadget: GadgetId, judge: &Judge) -> f64 {
        let now = self.liking(self.me, judge);
        let mut gain: f64 = 0.0;
        for (place, robot) in self.me.robots.iter().enumerate().filter(|(_, robot)| !robot.build.has(gadget))
        {
            let fitted = robot.build.gadgets.len();
            let slots = if fitted < judge.career.slots as usize { fitted..fitted + 1 } else { 0..fitted };
            for slot in slots {
                let mut stable = self.me.clone();
                let gadgets = &mut stable.robots[place].build.gadgets;
                gadgets.splice(slot..(slot + 1).min(fitted), [OwnedGadget::new(gadget)]);
                gain = gain.max(self.liking(&stable, judge) - now);
            }
        }
        gain
    }

    fn make_room(&self, judge: &Judge) -> Option<Command> {
        let locker = &self.me.stable.locker;
        let is_full = locker.len() >= judge.career.locker as usize;
        let spares =
            locker.iter().filter(|_| is_full).map(|spare| (spare.id, -self.gain_from(spare.id, judge)));
        best(spares).map(|(gadget, _)| Command::SellGadget { gadget })
    }

    pub(super) fn draft(&self, career: &CareerRules) -> Option<Command> {
        let opponent = self.next_opponent()?;
        let judge = Judge::against(&opponent, self.view.bench_of(self.me.id)?.record, career);
        let cards =
            self.me.stable.draft.iter().map(|card| (card.gadget, self.gain_from(card.gadget, &judge)));
        let (gadget, _) =
            best(cards).filter(|&(_, gain)| gain > career.draft.cash.rough() * MERIT_OF_A_DOLLAR)?;
        self.make_room(&judge).or(Some(Command::Draft { gadget: Some(gadget) }))
    }

    /// The change that it likes best for its cost, until none is worth making.
    pub(super) fn refit(&self, career: &CareerRules) -> Option<Command> {
        let opponent = self.next_opponent()?;
        let judge = Judge::against(&opponent, self.view.bench_of(self.me.id)?.record, career);
        let now = self.liking(self.me, &judge);
        let weighed = |command: Command| {
            let cost = self.view.quote(&command).ok()?.cost.rough();
            let weight = match command {
                Command::FitGadget { .. } | Command::LineUp { .. } => 0.0,
                Command::TuneGadget { .. } if cost <= self.spare_at_night(career) => 1.0,
                Command::SetWeapon { .. } if cost <= self.spare_at_night(career) => {
                    WEAPON_PENALTY / self.habits.skill.max(0.1)
                }
                _ => return None,
            };
            let gain = self.liking(&self.view.me_after(&command).ok()?, &judge) - now;
            Some((command, gain - weight * cost * MERIT_OF_A_DOLLAR))
        };
        let change =
            best(self.view.options().into_iter().filter_map(weighed)).filter(|&(_, gain)| gain > LEAST_GAIN);
        change.map(|(command, _)| command).or_else(|| self.shop(&judge)).or_else(|| self.hire(career))
    }

    /// Before a playoff, there is no day left to keep a stake for.
    fn spare_at_night(&self, career: &CareerRules) -> Dollars {
        let is_the_last_night = self.rules.last_day() == Some(self.view.day());
        self.cash() - if is_the_last_night { 0.0 } else { self.stake_money(career) }
    }

    fn shop(&self, judge: &Judge) -> Option<Command> {
        let on_sale =
            self.view.division()?.shop.iter().filter(|item| !self.me.stable.bought.contains(&item.gadget));
        let weighed = |item: &'a ShopItem| {
            let book = self.view.exchange().book(item.coin).ok()?;
            let short = item.units - self.me.holding(item.coin).units;
            let outlay = if short.is_positive() { book.price(Side::Buy, short).total.rough() } else { 0.0 };
            let worth = item.units.rough() * book.coin.price.rough();
            let is_affordable = outlay <= self.spare_at_night(judge.career).max(0.0);
            is_affordable
                .then(|| ((item, short), self.gain_from(item.gadget, judge) - worth * MERIT_OF_A_DOLLAR))
        };
        let ((item, short), _) = best(on_sale.filter_map(weighed)).filter(|&(_, gain)| gain > LEAST_GAIN)?;
        let purchase = match short.is_positive() {
            true => Command::BuyCoin { coin: item.coin, units: Some(short), amount: None },
            false => Command::BuyGadget { gadget: item.gadget },
        };
        self.make_room(judge).or_else(|| self.checked(purchase))
    }

    /// When the team's wear is piling up, and there are days left for a hand to mend it.
    fn hire(&self, career: &CareerRules) -> Option<Command> {
        let backlog: f64 = self.me.team().iter().map(|robot| robot.wear.rough()).sum();
        let days_left = self.rules.season.days.saturating_sub(self.view.day().0);
        let cost = self.view.quote(&Command::HireCrew {}).ok()?.cost.rough();
        let is_worth_it = days_left >= 3 && backlog > 1.5 * self.view.crew_capacity()?.rough();
        (is_worth_it && cost <= self.spare_at_night(career)).then_some(Command::HireCrew {})
    }
}
