//! Carrying out a [`Deal`]: an answer at a scene or at the scout's, or what a contract comes to.

use super::{Stock, Stop};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::finds::{draw_weapon, free_name};
use crate::domain::career::power::{PowerPrices, cap_on};
use crate::domain::career::shop::{ensure_room_for, resale_of};
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, GadgetSource, Income, Place, Purchase, Reason};
use crate::domain::ids::{Name, TownRow};
use crate::domain::market::curve::units_worth;
use crate::domain::market::news;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::robots::{Robot, RobotFactory, Role, draw_maker};
use crate::domain::rules::{Answer, Deal, TownRules, Whom};
use crate::domain::units::{Money, Power, Rate, Wear};

impl Stop {
    /// Each answer that can be given here, with the gadget that it would bring.
    pub fn answers<'a>(
        &'a self,
        town: &'a TownRules,
    ) -> impl Iterator<Item = (&'a Answer, Option<OwnedGadget>)> {
        let (answers, gadgets) = match &self.stock {
            Stock::Answers { scene: Some(scene), gadgets } => {
                (town.scene(*scene).map(|one| &one.answers), &gadgets[..])
            }
            Stock::Answers { scene: None, gadgets } => {
                (town.site(self.site).map(|one| &one.answers), &gadgets[..])
            }
            _ => (None, &[][..]),
        };
        answers.into_iter().flatten().zip(gadgets.iter().copied())
    }
}

impl Deal {
    /// The robots that it acts on. Between equals, the one that was named first; a tuning passes over
    /// those that have nothing to tune.
    pub fn robots_of<'a>(&self, me: &'a Player) -> Vec<&'a Robot> {
        let mut team = if self.needs_a_robot() { me.team_with_wrecks() } else { Vec::new() };
        let has_one_to_tune = |robot: &&Robot| robot.build.gadgets.iter().any(|owned| !owned.is_tuned);
        if self.tune && self.on != Whom::Team && team.iter().any(has_one_to_tune) {
            team.retain(has_one_to_tune);
        }
        let one = match self.on {
            Whom::Team => return team,
            Whom::Strongest => team.into_iter().min_by_key(|robot| -robot.power),
            Whom::Weakest => team.into_iter().min_by_key(|robot| robot.power),
            Whom::MostWorn => team.into_iter().min_by_key(|robot| -robot.wear),
        };
        Vec::from_iter(one)
    }

    /// The power and the wear that it really adds to one of them: within today's cap, and never to a wreck's end.
    pub fn change_to(&self, robot: &Robot, prices: &PowerPrices) -> (Power, Wear) {
        let power = self.power.min(prices.room(robot)).max((Power::ONE - robot.power).min(Power::ZERO));
        let wear = self.wear.min((robot.condition() - Wear::ONE).max(Wear::ZERO)).max(-robot.wear);
        (power, wear)
    }

    /// Refuses one whose price this player cannot pay, or whose gift they have no room for.
    fn check(&self, situation: Situation, gadget: Option<OwnedGadget>) -> Result<(), Refusal> {
        let (career, me) = (situation.career()?, situation.me);
        me.afford(-self.cash)?;
        ensure(!self.needs_a_robot() || !me.robots.is_empty(), || Refusal::NoRobotForIt)?;
        ensure(!self.spare || !me.stable.locker.is_empty(), || Refusal::NoSpare)?;
        if let Some(gadget) = gadget.filter(|_| self.gadget.is_some() && !self.spare) {
            ensure_room_for(gadget.id, me, career)?;
        }
        let has_room = me.robots.len() < career.garage as usize;
        ensure(self.robot.is_zero() || has_room, || Refusal::GarageFull { holds: career.garage })?;
        ensure(!self.hand || me.stable.hands < career.crew.most_hands, || Refusal::CrewIsFull)
    }

    /// Does as much of it as can be done. The caller has selected the dice.
    pub(in crate::domain) fn carry_out(
        &self,
        situation: Situation,
        gadget: Option<OwnedGadget>,
        dice: &mut dyn Dice,
        out: &mut Vec<Event>,
    ) {
        self.pay(situation, out);
        self.alter_robots(situation, out);
        self.hand_over(situation, gadget, out);
        out.extend(self.new_robot(situation, dice));
        out.extend(self.arrange_tonight(situation));
        out.extend(news::word_of_the_next_story(situation).filter(|_| self.tip));
    }

    fn pay(&self, situation: Situation, out: &mut Vec<Event>) {
        let (me, player) = (situation.me, situation.me.id);
        if self.cash.is_positive() {
            out.push(Event::Earned { player, amount: self.cash, from: Income::Deal });
        } else if !self.cash.is_zero() {
            out.push(Event::Purchased { player, what: Purchase::Deal, cost: (-self.cash).min(me.cash) });
        }
        if let Some(book) = self.coin.and_then(|coin| situation.exchange().book(coin).ok()) {
            let units = units_worth(self.coins, book.coin.anchor);
            out.extend(situation.exchange().add_coins(me, book.coin.symbol, units, Reason::Prize));
        }
        let has_room = situation.career().is_ok_and(|career| me.stable.hands < career.crew.most_hands);
        out.extend((self.hand && has_room).then_some(Event::Purchased {
            player,
            what: Purchase::Crew,
            cost: Money::ZERO,
        }));
    }

    fn alter_robots(&self, situation: Situation, out: &mut Vec<Event>) {
        let Ok(prices) = PowerPrices::new(situation) else { return };
        let player = situation.me.id;
        for own in self.robots_of(situation.me) {
            let (robot, (power, wear)) = (own.id, self.change_to(own, &prices));
            let is_altered = !power.is_zero() || !wear.is_zero();
            out.extend(is_altered.then_some(Event::RobotAltered { player, robot, power, wear }));

            let mut build = own.build.clone();
            build.weapon = self.weapon.or(build.weapon);
            if let Some(plain) = build.gadgets.iter_mut().find(|owned| self.tune && !owned.is_tuned) {
                plain.is_tuned = true;
            }
            out.extend((build != own.build).then_some(Event::Rebuilt { player, robot, build }));

            let fame = own.fame.saturating_add_signed(self.fame);
            out.extend((fame != own.fame).then_some(Event::BookLearnt { player, robot, fame }));
        }
    }

    /// A gadget that the locker cannot hold is sold, as a prize is.
    fn hand_over(&self, situation: Situation, gadget: Option<OwnedGadget>, out: &mut Vec<Event>) {
        let Ok(career) = situation.career() else { return };
        let (player, mut locker) = (situation.me.id, situation.me.stable.locker.as_slice());
        if let Some((_, rest)) = locker.split_first().filter(|_| self.spare) {
            locker = rest;
            out.push(Event::LockerChanged { player, locker: locker.to_vec() });
        }
        let Some(gadget) = gadget.filter(|_| self.gadget.is_some()) else { return };
        out.push(Event::GadgetGained { player, gadget, source: GadgetSource::Deal });
        if locker.len() >= career.locker as usize && !situation.me.would_merge(gadget.id, career) {
            out.push(Event::GadgetSold { player, gadget, price: resale_of(gadget.id, career) });
        }
    }

    /// The power of the robot that it brings today.
    pub fn power_of_its_robot(&self, situation: Situation) -> Power {
        let cap = cap_on(situation.world.day, situation.rules, Rate::ZERO);
        cap.times_down(self.robot).rounded_to(Power::ONE).max(Power::ONE)
    }

    fn new_robot(&self, situation: Situation, dice: &mut dyn Dice) -> Option<Event> {
        let Situation { world, rules, me, .. } = situation;
        if self.robot.is_zero() || me.robots.len() >= situation.career().ok()?.garage as usize {
            return None;
        }
        let names = Role::Yard.names_of(&rules.robots.names);
        let taken: Vec<Name> = me.robots.iter().map(|robot| robot.name.clone()).collect();
        let name = free_name(&names[dice.below(names.len())], &taken, rules).clone();
        let (maker, power) = (draw_maker(rules, dice), self.power_of_its_robot(situation));
        let mut robot = RobotFactory::new(world, rules).build(name, maker, power, Wear::ZERO);
        robot.build.weapon = Some(draw_weapon(dice));
        Some(Event::RobotArrived { robot, place: Place::Player(me.id) })
    }

    fn arrange_tonight(&self, situation: Situation) -> Option<Event> {
        let before = situation.me.stable.tonight;
        let mut tonight = before;
        tonight.boosts = before.boosts.saturating_add(self.boosts);
        tonight.form += self.form;
        tonight.win_bonus += self.win_bonus;
        tonight.dry_runs = before.dry_runs.saturating_add(self.dry_runs);
        tonight.pins_its_rival |= self.pin;
        if let Some(town) = situation.town().ok().filter(|_| self.shortcut) {
            tonight.shortcut = Some(TownRow(town.row.0 + 1));
        }
        (tonight != before).then_some(Event::TonightChanged { player: situation.me.id, tonight })
    }
}

#[derive(Debug, Clone)]
pub struct AnswerTerms<'a> {
    /// From 1.
    number: u32,
    pub answer: &'a Answer,
    gadget: Option<OwnedGadget>,
}

/// A gamble needs the means for either outcome.
pub fn quote_answer(situation: Situation, number: u32) -> Result<Quote, Refusal> {
    let (town, (_, stop)) = (situation.town_rules()?, situation.call()?);
    let found = number.checked_sub(1).and_then(|place| stop.answers(town).nth(place as usize));
    let (answer, gadget) =
        found.ok_or_else(|| Refusal::UnknownAnswer { last: stop.answers(town).count() as u32 })?;
    answer.deal.check(situation, gadget)?;
    answer.otherwise.check(situation, gadget)?;
    let cost = (-answer.deal.cash.min(answer.otherwise.cash)).max(Money::ZERO);
    Ok(Quote::at_once(cost, Terms::Answer(AnswerTerms { number, answer, gadget })))
}

impl AnswerTerms<'_> {
    pub(in crate::domain) fn resolve(&self, situation: Situation, dice: &mut dyn Dice, out: &mut Vec<Event>) {
        let Ok((call, _)) = situation.call() else { return };
        let (player, stop) = (situation.me.id, call.stop);
        dice.select(
            Purpose::Gamble,
            player.0.into(),
            u64::from(situation.world.day.0) << 8 | u64::from(stop.0),
        );
        let is_lucky = self.answer.chance.is_none_or(|chance| dice.chance(chance));
        out.push(Event::Answered { player, stop, answer: self.number, is_lucky });
        let deal = if is_lucky { &self.answer.deal } else { &self.answer.otherwise };
        deal.carry_out(situation, self.gadget, dice, out);
    }
}
