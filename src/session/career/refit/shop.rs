//! The night shop, where buying a gadget and the coins to pay for it is one choice.

use super::Forecasts;
use super::changes::{Getting, getting};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::ShopItem;
use crate::domain::command::Command;
use crate::domain::market::orders::Side;
use crate::domain::refusal::Refusal;
use crate::domain::units::{Money, Rate, Units};
use crate::domain::view::View;
use crate::session::career::draft::{Card, Worth};
use crate::text::{Text, say};

/// A coin this near its anchor is neither cheap nor dear.
const USUAL: Rate = Rate::percent(3);

pub struct Ware {
    pub card: Card,
    pub item: ShopItem,
    /// The cash for the coins that are missing.
    pub outlay: Money,
    /// That, and what the coins that are already held would sell for.
    pub cost: Money,
    /// How far the coin stands over its anchor; negative when it is cheap.
    pub premium: Rate,
    pub is_bought: bool,
    /// For the coins that are missing.
    order: Option<Command>,
}

pub fn wares(view: &View, forecasts: &Forecasts) -> Vec<Ware> {
    let items = view.division().into_iter().flat_map(|division| &division.shop);
    items.filter_map(|&item| Ware::new(item, view, forecasts)).collect()
}

/// The best chance that a purchase within this player's means would give, if any would raise it.
pub fn better_chance(view: &View, forecasts: &Forecasts) -> Option<Rate> {
    let chance = |ware: Ware| match ware.card.worth {
        Worth::Chance { after, .. } if ware.obstacle(view).is_none() => Some(after),
        _ => None,
    };
    wares(view, forecasts).into_iter().filter_map(chance).max()
}

impl Ware {
    fn new(item: ShopItem, view: &View, forecasts: &Forecasts) -> Option<Self> {
        let (me, coin) = (view.me(), item.coin);
        let book = view.exchange().book(coin).ok()?;
        let held = me.holding(coin).units.min(item.units);
        let mut missing = item.units - held;
        if missing.is_positive() {
            // The market takes no order under its least, so a few coins may be left over.
            missing = missing.max(book.units_for(view.rules().market.order.min.times_up(Rate::percent(110))));
        }
        let order = |units: Units| Command::BuyCoin { coin, units: Some(units), amount: None };
        let outlay = if missing.is_positive() { book.price(Side::Buy, missing).total } else { Money::ZERO };
        Some(Self {
            card: Card::new(OwnedGadget::new(item.gadget), None, view, forecasts),
            item,
            outlay,
            cost: outlay + view.exchange().cash_out(coin, held),
            premium: book.above_anchor(),
            is_bought: me.stable.bought.contains(&item.gadget),
            order: missing.is_positive().then(|| order(missing)),
        })
    }

    /// Why it cannot be bought, a full locker aside.
    pub fn obstacle(&self, view: &View) -> Option<Refusal> {
        if self.is_bought {
            return Some(Refusal::NotOnOffer { gadget: self.item.gadget });
        }
        view.quote(self.order.as_ref()?).err()
    }

    pub fn buy(&self, view: &View, text: &Text) -> Result<Getting, Refusal> {
        if let Some(refusal) = self.obstacle(view) {
            return Err(refusal);
        }
        let gadget = self.item.gadget;
        let commands = self.order.iter().cloned().chain([Command::BuyGadget { gadget }]).collect();
        Ok(getting(gadget, commands, view, text))
    }

    /// Positive if the coin is cheap, negative if it is dear, and otherwise 0.
    pub fn cheapness(&self) -> i64 {
        if self.premium.abs() < USUAL { 0 } else { -self.premium.0.signum() }
    }

    /// `OMN is 12% cheap`
    pub fn coin_note(&self, text: &Text) -> String {
        let (coin, by) = (self.item.coin, self.premium.abs().rounded_to(Rate::percent(1)));
        match self.cheapness() {
            0 => say!(text, "shop-coin-usual", coin = coin),
            1 => say!(text, "shop-coin-cheap", coin = coin, by = by),
            _ => say!(text, "shop-coin-dear", coin = coin, by = by),
        }
    }

    /// How it would be paid for.
    pub fn payment(&self, view: &View, text: &Text) -> String {
        let ShopItem { coin, units, .. } = self.item;
        let held = view.me().holding(coin).units;
        if self.is_bought {
            say!(text, "shop-one-each")
        } else if self.order.is_none() {
            say!(text, "shop-pay-from-wallet", units = units, coin = coin)
        } else if held.is_positive() {
            say!(text, "shop-pay-partly", units = units, coin = coin, outlay = self.outlay)
        } else {
            say!(text, "shop-pay-in-cash", units = units, coin = coin, outlay = self.outlay)
        }
    }
}
