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

impl Walker<'_, '_> {
    pub(super) fn with_room(&self, mut plan: Plan) -> Plan {
        plan.commands.splice(..0, self.shelf.making_room());
        plan
    }

    pub(super) fn purchase(&self, stop: &Stop) -> Option<Plan> {
        let Stock::Wares(wares) = &stop.stock else { return None };
        let buying = |item: &ShopItem| {
            let bill = self.view.bill(stop, item).filter(|bill| bill.cash <= self.me.cash)?;
            let coins = self.view.exchange().cash_out(item.coin, bill.from_the_wallet);
            let gain = self.in_dollars(self.shelf.gain_from(OwnedGadget::new(item.gadget)))
                - (bill.cash + coins).rough();
            Some(Plan::of(Command::BuyGadget { gadget: item.gadget }, gain, bill.cash.rough()))
        };
        Some(self.with_room(Plan::best(wares.iter().filter_map(buying))?))
    }

    pub(super) fn merit_of_tuning(&self, owned: OwnedGadget) -> f64 {
        TUNING * (self.shelf.worth(OwnedGadget { is_tuned: true, ..owned }) - self.shelf.worth(owned))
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

    /// Of its two worst.
    fn fusing(&self, stop: &Stop) -> Option<Plan> {
        let (&Stock::Mould(made), [.., one, other]) = (&stop.stock, &self.shelf.items[..]) else {
            return None;
        };
        let (price, last) =
            (self.price_at(stop, self.view.town_rules()?.fusing_price), self.shelf.items.len() - 1);
        let merit = self.shelf.gain_from(made) - self.shelf.loss_of(last) - self.shelf.loss_of(last - 1);
        let fusing = Command::Fuse { gadget: one.0.id, with: other.0.id };
        (price <= self.cash()).then(|| Plan::of(fusing, self.in_dollars(merit) - price, price))
    }
}
