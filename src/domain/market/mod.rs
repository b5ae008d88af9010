//! The coin market.

pub mod curve;
mod exchange;
pub mod listing;
pub mod news;
pub mod orders;
pub mod prices;

use serde::{Deserialize, Serialize};

pub use exchange::{CoinListing, Exchange};

use super::ids::Symbol;
use super::time::Tick;
use super::units::{FinePrice, Money, Rate, Units};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Market {
    /// Every coin that was ever listed, so that holdings outlive a delisting.
    pub coins: Vec<Coin>,
    /// The next story, which only the informant knows.
    pub story: Option<Story>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coin {
    pub symbol: Symbol,
    pub listed: bool,
    pub price: FinePrice,
    /// The price when it was last set by anything but an order.
    pub base: FinePrice,
    /// The net coins bought since then. With `base` it fixes the place on the depth curve exactly.
    pub flow: Units,
    pub anchor: FinePrice,
    /// Oldest first, ending with the current price. Its length never changes while it is listed.
    pub history: Vec<Money>,
    /// The other side of every holding, so all units sum to zero.
    pub(in crate::domain) house: Units,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    pub coin: Symbol,
    pub tick: Tick,
    pub change: Rate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    pub coin: Symbol,
    pub units: Units,
    /// What these units cost.
    pub cost: Money,
}

impl Holding {
    /// The share of the cost that goes with some of the units.
    pub fn cost_of(&self, units: Units) -> Money {
        Money(super::math::mul_div_down(self.cost.0, units.0, self.units.0))
    }
}

impl Market {
    pub fn coin(&self, symbol: Symbol) -> Option<&Coin> {
        self.coins.iter().find(|coin| coin.symbol == symbol)
    }

    pub fn listed(&self) -> impl Iterator<Item = &Coin> {
        self.coins.iter().filter(|coin| coin.listed)
    }
}
