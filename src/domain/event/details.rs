//! What events carry beside ids and amounts: a fight, a trade, and the causes of things.

use serde::{Deserialize, Serialize};

use crate::domain::command::Funds;
use crate::domain::ids::{Maker, Name, PlayerId, RobotId, StopId, Symbol, TournamentId};
use crate::domain::units::{FinePrice, Money, Rate, Units, Wear};

/// What a Career pays cash for, beside bets, prizes and sales.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Income {
    /// Of a match.
    Purse,
    /// A perk's, each morning.
    Wage,
    /// An answer at a stop, or a contract.
    Deal,
    /// What a wallet fetched as the winter began.
    Coins,
}

/// How a gadget came into a locker.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum GadgetSource {
    Start,
    Draft,
    Salvage,
    Shop,
    Prize,
    Referee,
    Pit,
    Forge,
    /// An answer at a stop, or a contract.
    Deal,
}

/// What a Career sells for cash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Purchase {
    Weapon,
    Tuning,
    Crew,
    FreshDraft,
    Overhaul,
    Fusing,
    Perk,
    /// The part of a dealer's price that was not paid in coins.
    Gadget,
    /// An answer at a stop, or a contract's forfeit.
    Deal,
}

/// Where a robot stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    Player(PlayerId),
    Yard,
    Card(TournamentId),
    /// A house robot of the town.
    Stop(StopId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub player: PlayerId,
    pub robot: RobotId,
    pub name: Name,
    pub opponent: RobotId,
    pub opponent_name: Name,
    /// The opponent's.
    pub maker: Maker,
    #[serde(default, skip_serializing_if = "Funds::is_cash")]
    pub funds: Funds,
    pub bet: Money,
    pub chance: Rate,
    pub won: bool,
    /// Includes the stake; zero for a loss.
    pub payout: Money,
    /// The cash that comes back: the payout, less a stake that was not cash.
    pub paid: Money,
    pub wear: Wear,
    /// The result less its expected value.
    pub luck: Money,
}

impl Fight {
    pub fn cash_staked(&self) -> Money {
        if self.funds.is_cash() { self.bet } else { Money::ZERO }
    }

    pub fn net(&self) -> Money {
        self.paid - self.cash_staked()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    pub player: PlayerId,
    pub coin: Symbol,
    /// Negative for a sale.
    pub units: Units,
    /// The cash that changed hands, fee included.
    pub total: Money,
    pub fee: Money,
    /// What the holding's cost rises by; negative for a sale.
    pub cost: Money,
    pub price: FinePrice,
    pub flow: Units,
}

/// Coins changing hands outside the market; `None` is the house.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoinMove {
    pub from: Option<PlayerId>,
    pub to: Option<PlayerId>,
    pub coin: Symbol,
    pub units: Units,
    /// The share of the holding's cost that goes with them.
    pub cost: Money,
    pub reason: Reason,
}

/// Why coins changed hands outside the market.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    Gift,
    Prize,
    NightShop,
    Tip,
    Theft,
    /// A wallet is sold as the winter begins.
    Winter,
    Referee,
}
