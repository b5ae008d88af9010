//! The prices of gadgets, what a spare fetches, and the night shop of release 2.

use serde::{Deserialize, Serialize};

use super::build::OwnedGadget;
use super::division::Stage;
use super::finds::draw_gadgets;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, GadgetSource, Reason};
use crate::domain::ids::{GadgetId, Symbol};
use crate::domain::market::Coin;
use crate::domain::market::curve::units_worth;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{CareerRules, Rarity};
use crate::domain::units::{Money, Units};
use crate::domain::world::World;

/// Each stable may buy it once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShopItem {
    pub gadget: GadgetId,
    pub coin: Symbol,
    pub units: Units,
}

pub fn price_of(gadget: GadgetId, career: &CareerRules) -> Money {
    let usual = |rarity| career.shop.prices.of(rarity).doubled((rarity == Rarity::Legend).into());
    career.gadget(gadget).map_or(Money::ZERO, |gadget| gadget.price.unwrap_or_else(|| usual(gadget.rarity)))
}

pub fn resale_of(gadget: GadgetId, career: &CareerRules) -> Money {
    price_of(gadget, career).times_down(career.shop.resale)
}

impl ShopItem {
    /// A price is counted in coins at their anchor, so a cheap coin is a cheap gadget. But a coin is never
    /// taken at more than twice its price, or a crash would make buying and selling back pay.
    pub fn new(gadget: GadgetId, coin: &Coin, career: &CareerRules) -> Self {
        let taken_at = coin.anchor.min(coin.price + coin.price);
        Self {
            gadget,
            coin: coin.symbol,
            units: units_worth(price_of(gadget, career), taken_at).max(Units(1)),
        }
    }
}

/// The night shop's, which only a Career without a town has.
pub fn stock(world: &World, career: &CareerRules, stage: Stage, dice: &mut dyn Dice) -> Vec<ShopItem> {
    dice.select(Purpose::NightShop, 1, stage.number());
    let coins: Vec<_> = world.market.listed().collect();
    let mut items = Vec::new();
    for gadget in draw_gadgets(career, career.shop.gadgets as usize, |_| true, dice) {
        let Some(coin) = coins.get(dice.below(coins.len())) else { break };
        items.push(ShopItem::new(gadget, coin, career));
    }
    items
}

pub fn ensure_room(me: &Player, career: &CareerRules) -> Result<(), Refusal> {
    ensure(me.stable.locker.len() < career.locker as usize, || Refusal::LockerFull { holds: career.locker })
}

/// A second copy needs none.
pub fn ensure_room_for(gadget: GadgetId, me: &Player, career: &CareerRules) -> Result<(), Refusal> {
    if me.would_merge(gadget, career) { Ok(()) } else { ensure_room(me, career) }
}

pub fn quote_purchase(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let on_sale = situation.division()?.shop.iter().find(|item| item.gadget == gadget);
    let item =
        on_sale.filter(|_| !me.stable.bought.contains(&gadget)).ok_or(Refusal::NotOnOffer { gadget })?;
    ensure_room(me, career)?;
    let payment = situation.exchange().remove_coins(me, item.coin, item.units, Reason::NightShop)?;
    Ok(Quote::instant(
        Money::ZERO,
        vec![
            payment,
            Event::GadgetGained {
                player: me.id,
                gadget: OwnedGadget::new(gadget),
                source: GadgetSource::Shop,
            },
        ],
    ))
}

/// Of two copies in the locker, the one that is not tuned goes.
pub fn quote_sale(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let copies = me.stable.locker.iter().filter(|owned| owned.id == gadget);
    let &sold = copies.min_by_key(|owned| owned.is_tuned).ok_or(Refusal::NotInLocker { gadget })?;
    let price = resale_of(gadget, career);
    me.make_room_for(price)?;
    Ok(Quote::instant(Money::ZERO, vec![Event::GadgetSold { player: me.id, gadget: sold, price }]))
}

/// The referee's gift.
pub fn quote_gift(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    career.gadget(gadget).ok_or(Refusal::UnknownGadget { gadget })?;
    ensure_room_for(gadget, me, career)?;
    Ok(Quote::instant(
        Money::ZERO,
        vec![Event::GadgetGained {
            player: me.id,
            gadget: OwnedGadget::new(gadget),
            source: GadgetSource::Referee,
        }],
    ))
}
