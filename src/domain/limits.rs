//! The caps that players set on themselves.

use serde::{Deserialize, Serialize};

use super::command::Funds;
use super::event::Event;
use super::player::Player;
use super::refusal::{Refusal, ensure};
use super::units::Money;

/// What a player may cap.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// One stake, of any funds.
    Stake,
    /// The cash lost in a day's fights, less the cash won in them.
    DailyLoss,
    /// The cash spent on coins in a day.
    DailyCoins,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caps {
    pub stake: Option<Money>,
    pub daily_loss: Option<Money>,
    pub daily_coins: Option<Money>,
}

impl Caps {
    pub fn get(mut self, limit: Limit) -> Option<Money> {
        *self.slot(limit)
    }

    pub fn slot(&mut self, limit: Limit) -> &mut Option<Money> {
        match limit {
            Limit::Stake => &mut self.stake,
            Limit::DailyLoss => &mut self.daily_loss,
            Limit::DailyCoins => &mut self.daily_coins,
        }
    }
}

impl Player {
    /// How much this cap still allows; everything, if it is not set.
    pub fn left_under(&self, limit: Limit) -> Money {
        let used = match limit {
            Limit::Stake => Money::ZERO,
            Limit::DailyLoss => -self.today.fight_net,
            Limit::DailyCoins => self.today.spent_on_coins,
        };
        self.caps.get(limit).map_or(Money(i64::MAX), |cap| (cap - used).max(Money::ZERO))
    }

    pub fn stay_under(&self, limit: Limit, amount: Money) -> Result<(), Refusal> {
        let left = self.left_under(limit);
        ensure(amount <= left, || Refusal::OverLimit {
            limit,
            cap: self.caps.get(limit).unwrap_or(left),
            left,
        })
    }
}

/// The caps that bind a stake of these funds.
pub fn on_stakes(funds: Funds) -> &'static [Limit] {
    if funds.is_cash() { &[Limit::Stake, Limit::DailyLoss] } else { &[Limit::Stake] }
}

/// A lower cap holds at once; a higher one, or none, only from tomorrow.
pub fn set(me: &Player, limit: Limit, amount: Option<Money>) -> Result<Event, Refusal> {
    ensure(amount.is_none_or(|cap| cap >= Money::ZERO), || Refusal::NotPositive)?;
    ensure(amount.is_none_or(|cap| cap <= Money::MAX), || Refusal::TooLarge)?;
    let today = me.caps.get(limit).into_iter().chain(amount).min();
    Ok(Event::LimitSet { player: me.id, limit, today, tomorrow: amount })
}
