//! What each stop of a new map holds.

use strum::VariantArray;

use super::{ContractOffer, Stock, Stop};
use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::finds::{as_found, draw_gadgets, draw_slots_filled};
use crate::domain::career::power::cap_on;
use crate::domain::career::shop::ShopItem;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{GadgetId, Name, SceneId, StopId};
use crate::domain::rng::{Dice, Purpose, sample};
use crate::domain::robots::{RobotFactory, Role, draw_maker};
use crate::domain::rules::{
    Answer, CareerRules, Deal, Gadget, Rarity, Rules, Scene, Site, StopKind, TownRules,
};
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::domain::world::World;

/// A house robot's power lies within this share of its grade's.
const SPREAD: Rate = Rate::percent(10);

pub(super) struct Stocker<'a> {
    world: &'a World,
    rules: &'a Rules,
    career: &'a CareerRules,
    town: &'a TownRules,
    dice: &'a mut dyn Dice,
    factory: RobotFactory<'a>,
    cap: Power,
    names_taken: Vec<Name>,
    /// No gadget is on the map twice.
    gadgets_shown: Vec<GadgetId>,
    trophy: Option<OwnedGadget>,
    scenes_seen: Vec<SceneId>,
    /// Of the robots that it has made, which follow the map.
    pub arrivals: Vec<Event>,
}

impl<'a> Stocker<'a> {
    pub fn new(
        world: &'a World,
        rules: &'a Rules,
        career: &'a CareerRules,
        town: &'a TownRules,
        dice: &'a mut dyn Dice,
    ) -> Self {
        let staying = world.robots().filter(|(_, place)| matches!(place, Place::Player(_) | Place::Card(_)));
        Self {
            world,
            rules,
            career,
            town,
            dice,
            factory: RobotFactory::new(world, rules),
            cap: cap_on(world.day, rules, Rate::ZERO),
            names_taken: staying.map(|(robot, _)| robot.name.clone()).collect(),
            gadgets_shown: Vec::new(),
            trophy: None,
            scenes_seen: world.scenes_seen(),
            arrivals: Vec::new(),
        }
    }

    pub fn stop(&mut self, id: StopId, site: &Site) -> Stop {
        self.dice.select(Purpose::Town, id.0.into(), self.world.day.0.into());
        let stock = match site.kind {
            StopKind::Bookmaker => self.bouts(id),
            StopKind::Pit => self.pit(id),
            StopKind::Yard => self.lots(),
            StopKind::Workshop | StopKind::Exchange => Stock::Nothing,
            StopKind::Forge => self.prize(Rarity::Rare, |_| true, false).map_or(Stock::Nothing, Stock::Mould),
            StopKind::Dealer => self.wares(site),
            StopKind::Tournament => self.tournament(),
            StopKind::Sponsor => self.contracts(),
            StopKind::Scout => self.answers(None, &site.answers),
            StopKind::Scene => self.scene(),
        };
        Stop { id, site: site.id, kind: site.kind, robots: Vec::new(), stock }
    }

    /// One of each, in any order.
    fn weapons(&mut self) -> Vec<Weapon> {
        let count = Weapon::VARIANTS.len();
        sample(self.dice, count, count).into_iter().map(|place| Weapon::VARIANTS[place]).collect()
    }

    fn add_robot(&mut self, place: Place, power: Power, wear: Wear, build: Build) {
        let role = if place == Place::Yard { Role::Yard } else { Role::Card };
        let name = role.draw_name(self.rules, &mut self.names_taken, self.dice);
        let maker = draw_maker(self.rules, self.dice);
        let power = power.rounded_to(Power::ONE).max(Power::ONE);
        let mut robot = self.factory.build(name, maker, power, wear);
        robot.build = build;
        self.arrivals.push(Event::RobotArrived { robot, place });
    }

    fn add_house_robot(&mut self, stop: StopId, share: Rate, weapon: Weapon, gadgets: Vec<OwnedGadget>) {
        let luck = Rate::ONE + (-SPREAD).toward(SPREAD, self.dice.unit());
        let power = self.cap.times_down(share).times_down(luck);
        self.add_robot(Place::Stop(stop), power, Wear::ZERO, Build { weapon: Some(weapon), gadgets });
    }

    /// Those that are not on the map yet.
    fn gadgets(&mut self, count: usize, is_wanted: impl Fn(&Gadget) -> bool) -> Vec<GadgetId> {
        let is_new = |gadget: &Gadget| is_wanted(gadget) && !self.gadgets_shown.contains(&gadget.id);
        let drawn = draw_gadgets(self.career, count, is_new, self.dice);
        self.gadgets_shown.extend(&drawn);
        drawn
    }

    /// Of this rarity if the rules have one left, and else of any.
    fn prize(
        &mut self,
        rarity: Rarity,
        is_wanted: impl Fn(&Gadget) -> bool,
        is_tuned: bool,
    ) -> Option<OwnedGadget> {
        let exact = self.gadgets(1, |gadget| gadget.rarity == rarity && is_wanted(gadget)).pop();
        let id = exact
            .or_else(|| self.gadgets(1, &is_wanted).pop())
            .or_else(|| self.gadgets(1, |_| true).pop())?;
        Some(OwnedGadget { id, is_tuned })
    }

    fn bouts(&mut self, stop: StopId) -> Stock {
        let share = Rate::ONE.share_of(self.town.markup_at(stop));
        let (bouts, cap) = (&self.town.bouts, self.career.book.cap.times_up(share));
        for (bout, weapon) in bouts.iter().zip(self.weapons()) {
            self.add_house_robot(stop, bout.power, weapon, Vec::new());
        }
        Stock::Caps(bouts.iter().map(|bout| cap.times_down(bout.cap).rounded_to(Money::ONE)).collect())
    }

    fn pit(&mut self, stop: StopId) -> Stock {
        let has_a_slot = self.career.slots > 0;
        for (grade, weapon) in self.town.grades.iter().zip(self.weapons()) {
            if let Some(prize) = self.prize(grade.rarity, |_| true, grade.tuned).filter(|_| has_a_slot) {
                self.add_house_robot(
                    stop,
                    grade.power.times_down(self.town.markup_at(stop)),
                    weapon,
                    vec![prize],
                );
            }
        }
        Stock::Nothing
    }

    fn lots(&mut self) -> Stock {
        let (yard, power) = (&self.rules.yard, self.town.lot_power);
        for weapon in self.weapons().into_iter().cycle().take(yard.shelf as usize) {
            let power = self.cap.times_down(power.min.toward(power.max, self.dice.unit()));
            let condition =
                yard.condition.min.toward(yard.condition.max, self.dice.unit()).rounded_to(Wear::ONE);
            let count = draw_slots_filled(self.career, self.dice);
            let gadgets =
                self.gadgets(count, |_| true).into_iter().map(|id| as_found(id, self.career, self.dice));
            let build = Build { weapon: Some(weapon), gadgets: gadgets.collect() };
            self.add_robot(Place::Yard, power, Wear::MAX - condition, build);
        }
        Stock::Nothing
    }

    fn wares(&mut self, site: &Site) -> Stock {
        let Some(coin) = site.coin.and_then(|coin| self.world.market.coin(coin)) else {
            return Stock::Nothing;
        };
        let is_its_own = |gadget: &Gadget| site.family.is_none_or(|family| gadget.family == family);
        let drawn = self.gadgets(self.career.shop.gadgets as usize, is_its_own);
        Stock::Wares(drawn.into_iter().map(|gadget| ShopItem::new(gadget, coin, self.career)).collect())
    }

    /// Both of its gates show the same prize.
    fn tournament(&mut self) -> Stock {
        let Some(tournament) = self.world.tournament_today(self.rules) else { return Stock::Nothing };
        if self.trophy.is_none() && self.career.finds.prize_places > 0 {
            self.trophy = self.prize(Rarity::Rare, |_| true, true);
        }
        Stock::Tournament { tournament, prize: self.trophy }
    }

    fn gadget_of(&mut self, deal: &Deal) -> Option<OwnedGadget> {
        self.prize(
            deal.gadget?,
            |gadget| deal.family.is_none_or(|family| gadget.family == family),
            deal.tuned,
        )
    }

    fn contracts(&mut self) -> Stock {
        let all = self.town.contracts_in_play(self.rules);
        let drawn = sample(self.dice, all.len(), self.town.contracts_on_offer as usize);
        let offer =
            |at: usize| ContractOffer { contract: all[at].id, gadget: self.gadget_of(&all[at].reward) };
        Stock::Contracts(drawn.into_iter().map(offer).collect())
    }

    fn answers(&mut self, scene: Option<SceneId>, answers: &[Answer]) -> Stock {
        let gadgets = answers.iter().map(|answer| self.gadget_of(answer.deal_with_a_gadget()?));
        Stock::Answers { scene, gadgets: gadgets.collect() }
    }

    /// One of those that this Career has seen least.
    fn scene(&mut self) -> Stock {
        let times_seen = |scene: &Scene| self.scenes_seen.iter().filter(|&&id| id == scene.id).count();
        let mut fresh = self.town.scenes_in_play(self.rules);
        let least = fresh.iter().map(|scene| times_seen(scene)).min();
        fresh.retain(|scene| Some(times_seen(scene)) == least);
        let Some(scene) = fresh.get(self.dice.below(fresh.len())).copied() else { return Stock::Nothing };
        self.scenes_seen.push(scene.id);
        self.answers(Some(scene.id), &scene.answers)
    }
}
