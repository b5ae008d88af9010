//! Gadgets for money: a dealer's, and the forge's tuning and fusing.

use super::{Plan, Walker};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::ShopItem;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::rivals::estimate::Rough;

/// The winter takes tuning away, and leaves most gadgets.
const TUNING: f64 = 0.85;
/// The merit of two gadgets that take one place on the winter's truck.
const ON_THE_TRUCK: f64 = 0.3;

impl Walker<'_, '_> {
    pub(super) fn with_room(&self, mut plan: Plan) -> Plan {
        plan.commands.splice(..0, self.shelf.making_room());
        plan
    }

    /// One for each ware that it can pay for. With `has_the_coins`, as if it had bought those that it lacks.
    pub(super) fn purchases(&self, stop: &Stop, has_the_coins: bool) -> Vec<Plan> {
        let Stock::Wares(wares) = &stop.stock else { return Vec::new() };
        let buying = |item: &ShopItem| {
            let bill = self.view.bill(stop, item)?;
            let premium = if has_the_coins { self.view.town_rules()?.cash_premium.rough() } else { 0.0 };
            let cash = Some(bill.cash.rough() / (1.0 + premium)).filter(|&cash| cash <= self.cash())?;
            let coins = self.view.exchange().cash_out(item.coin, bill.from_the_wallet);
            let gain =
                self.in_dollars(self.shelf.gain_from(OwnedGadget::new(item.gadget))) - cash - coins.rough();
            Some(Plan::of(Command::BuyGadget { gadget: item.gadget }, gain, cash))
        };
        wares.iter().filter_map(buying).collect()
    }

    pub(super) fn purchase(&self, stop: &Stop) -> Option<Plan> {
        Some(self.with_room(Plan::best(self.purchases(stop, false))?))
    }

    pub(super) fn merit_of_tuning(&self, owned: OwnedGadget) -> f64 {
        TUNING * self.shelf.gain_from_tuning(owned.id)
    }

    pub(super) fn forge(&self, stop: &Stop) -> Option<Plan> {
        let price = self.price_at(stop, self.career.shop.tuning_price);
        let tunings = |robot: &Robot| {
            let plain = robot.build.gadgets.iter().filter(|owned| !owned.is_tuned);
            let tuning = |&owned: &OwnedGadget| {
                let gain = self.in_dollars(self.merit_of_tuning(owned)) - price;
                Plan::of(Command::TuneGadget { robot: robot.id, gadget: owned.id }, gain, price)
            };
            Vec::from_iter(plain.map(tuning))
        };
        let team = if price <= self.cash() { self.me.team() } else { Vec::new() };
        Plan::best(team.into_iter().flat_map(tunings).chain(self.fusing(stop)))
    }

    /// By each recipe that it has the two for, or of its two oldest spares into the forge's own.
    fn fusing(&self, stop: &Stop) -> Option<Plan> {
        let price = self.price_at(stop, self.view.town_rules()?.fusing_price);
        if price > self.cash() {
            return None;
        }
        let fusing = |[gadget, with]: [_; 2], made| {
            let on_the_truck = f64::from(self.may_play_another_season()) * ON_THE_TRUCK;
            let gain =
                self.in_dollars(self.shelf.gain_from_fusing([gadget, with], made) + on_the_truck) - price;
            Plan::of(Command::Fuse { gadget, with }, gain, price)
        };
        let recipes =
            self.career.recipes.iter().filter(|recipe| recipe.from.iter().all(|&id| self.me.owns(id)));
        let is_tuned =
            |from: [_; 2]| self.me.owned_gadgets().any(|owned| owned.is_tuned && from.contains(&owned.id));
        let legends = recipes.map(|recipe| {
            fusing(recipe.from, OwnedGadget { id: recipe.id, is_tuned: is_tuned(recipe.from) })
        });
        let moulded = match (&stop.stock, &self.me.stable.locker[..]) {
            (&Stock::Mould(made), [one, other, ..]) if !self.me.owns(made.id) => {
                Some(fusing([one.id, other.id], made))
            }
            _ => None,
        };
        Plan::best(legends.chain(moulded))
    }
}
