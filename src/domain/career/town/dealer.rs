//! Buying from a dealer: in its coin as far as the wallet goes, and the rest in cash at a premium.

use super::{Stock, Stop};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::{ShopItem, ensure_room_for};
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, GadgetSource, Purchase, Reason};
use crate::domain::ids::GadgetId;
use crate::domain::market::curve::Value;
use crate::domain::refusal::Refusal;
use crate::domain::units::{Money, Rate, Units};

/// What one of a dealer's gadgets would cost this player now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bill {
    /// Its whole price.
    pub units: Units,
    pub from_the_wallet: Units,
    /// For the coins that are lacking.
    pub cash: Money,
}

pub fn bill(situation: Situation, stop: &Stop, item: &ShopItem) -> Result<Bill, Refusal> {
    let units = item.units.times_up(situation.prices_at(stop));
    let from_the_wallet = situation.me.holding(item.coin).units.min(units);
    let lacking = Value::at_price(situation.exchange().price(item.coin)?, units - from_the_wallet).ceil();
    let cash = lacking.times_up(Rate::ONE + situation.town_rules()?.cash_premium);
    Ok(Bill { units, from_the_wallet, cash })
}

/// Each stable has its own copy of a dealer's stock, and what it buys is gone from that.
pub fn wares_left<'a>(situation: Situation, stop: &'a Stop) -> Vec<&'a ShopItem> {
    let Stock::Wares(wares) = &stop.stock else { return Vec::new() };
    let call = situation.me.stable.call.as_ref().filter(|call| call.stop == stop.id);
    wares.iter().filter(|item| call.is_none_or(|call| !call.gained.contains(&item.gadget))).collect()
}

pub fn quote_purchase(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (career, me, (_, stop)) = (situation.career()?, situation.me, situation.call()?);
    let item = wares_left(situation, stop).into_iter().find(|item| item.gadget == gadget);
    let item = item.ok_or(Refusal::NotOnOffer { gadget })?;
    ensure_room_for(gadget, me, career)?;
    let Bill { from_the_wallet, cash, .. } = bill(situation, stop, item)?;
    me.afford(cash)?;

    let mut events = Vec::new();
    if from_the_wallet.is_positive() {
        events.push(situation.exchange().remove_coins(me, item.coin, from_the_wallet, Reason::NightShop)?);
    }
    events.extend(cash.is_positive().then_some(Event::Purchased {
        player: me.id,
        what: Purchase::Gadget,
        cost: cash,
    }));
    events.push(Event::GadgetGained {
        player: me.id,
        gadget: OwnedGadget::new(gadget),
        source: GadgetSource::Shop,
    });
    Ok(Quote::instant(cash, events))
}
