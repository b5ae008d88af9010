//! Where a player's gain came from, and how much of it was luck.

use serde::{Deserialize, Serialize};

use super::journal::{Checkpoint, Step};
use crate::domain::apply::Applied;
use crate::domain::event::{Event, Income, Purchase, Reason};
use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::domain::view::View;

/// The parts of the gain. Each change of net worth lands in exactly one, so they add up to the cent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    /// Payouts and purses, less stakes.
    pub fights: Money,
    /// A Career's purses, wages, contracts and gifts too.
    pub prizes: Money,
    /// Buying, selling and upgrading robots.
    pub dealing: Money,
    pub market: Money,
    /// The value that fights took off robots, and what repairs cost beyond the value they restored.
    pub wear: Money,
    /// Entry fees, market fees, rejected bids and tips.
    pub fees: Money,
    /// The referee's gifts and changes of rules.
    pub other: Money,
}

impl Ledger {
    /// The parts by name; `other` only if there is any.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Money)> {
        let Self { fights, prizes, dealing, market, wear, fees, other } = *self;
        [
            ("fights", fights),
            ("prizes", prizes),
            ("dealing", dealing),
            ("market", market),
            ("wear", wear),
            ("fees", fees),
        ]
        .into_iter()
        .chain((!other.is_zero()).then_some(("other", other)))
    }

    pub fn gain(&self) -> Money {
        self.parts().map(|(_, amount)| amount).sum()
    }

    fn book(&mut self, viewer: PlayerId, event: &Event, change: Money, is_in_town: bool) {
        match event {
            Event::Fought(fight) => {
                self.fights += fight.net();
                self.wear += change - fight.net();
            }
            Event::Traded(trade) if trade.player == viewer => {
                self.fees -= trade.fee;
                self.market += change + trade.fee;
            }
            Event::BoutFought { .. } => self.fights += change,
            Event::PrizePaid { .. } => self.prizes += change,
            Event::RobotBought { .. }
            | Event::RobotSold { .. }
            | Event::OfferRejected { .. }
            | Event::Upgraded { .. } => {
                self.dealing += change;
            }
            Event::Purchased { what: Purchase::Overhaul, .. } => self.wear += change,
            Event::RobotAltered { power, .. } if power.is_zero() => self.wear += change,
            // In town a robot's price counts its gadgets, so moving one changes net worth.
            Event::GadgetSold { .. }
            | Event::Purchased { .. }
            | Event::RobotAltered { .. }
            | Event::Rebuilt { .. }
            | Event::BidSealed { .. }
            | Event::BidReturned { .. }
            | Event::ChangeUndone { .. } => self.dealing += change,
            Event::Earned { from: Income::Coins, .. } => self.market += change,
            Event::Drafted { .. } | Event::HardshipPaid { .. } | Event::Earned { .. } => {
                self.prizes += change
            }
            Event::RobotArrived { .. } if is_in_town => self.prizes += change,
            Event::MatchEnded { tolls, .. } => {
                let bounty: Money =
                    tolls.iter().filter(|toll| toll.player == viewer).map(|toll| toll.bounty).sum();
                self.prizes += bounty;
                self.wear += change - bounty;
            }
            Event::Repaired { .. } | Event::StableMended { .. } => self.wear += change,
            Event::Entered { .. } | Event::BidRejected { .. } => self.fees += change,
            // As a row closes, the prices that the viewer's own orders moved go back to everyone's.
            Event::Ticked { .. } | Event::Traded(_) | Event::PriceSet { .. } | Event::RowClosed { .. } => {
                self.market += change
            }
            Event::CoinsMoved(moved) => match moved.reason {
                Reason::Prize => self.prizes += change,
                Reason::NightShop => self.dealing += change,
                Reason::Tip => self.fees += change,
                Reason::Gift | Reason::Theft | Reason::Winter => self.market += change,
                Reason::Referee => self.other += change,
            },
            _ => self.other += change,
        }
    }
}

/// A game being folded, with one player's ledger kept beside it.
#[derive(Debug, Clone)]
pub struct Accounts {
    pub viewer: PlayerId,
    pub state: Checkpoint,
    pub ledger: Ledger,
    pub worth: Money,
}

impl Accounts {
    pub fn open(state: Checkpoint, viewer: PlayerId) -> Self {
        let view = state.view(viewer);
        let worth = view.map_or(Money::ZERO, |view| view.net_worth());
        let earlier = view.map_or(Money::ZERO, |view| worth - view.me().opening_worth);
        Self { viewer, state, ledger: Ledger { other: earlier, ..Ledger::default() }, worth }
    }

    pub fn view(&self) -> Option<View<'_>> {
        self.state.view(self.viewer)
    }

    pub fn fold(&mut self, step: &Step) -> Applied {
        let moves_worth = step.actor.is_none_or(|actor| actor == self.viewer)
            || step.events.iter().any(|event| {
                matches!(event, Event::Traded(_) | Event::CoinsMoved(_) | Event::PriceSet { .. })
            });
        if self.state.steps == 0 {
            self.state.fold(step)?;
            self.revalue();
        } else if !moves_worth {
            self.state.fold(step)?;
        } else if step.adopted_rules().is_some() {
            self.state.fold(step)?;
            let change = self.revalue();
            self.ledger.other += change;
        } else {
            for event in &step.events {
                self.state.world.apply(event)?;
                let change = self.revalue();
                self.ledger.book(self.viewer, event, change, self.state.world.town().is_some());
            }
            self.state.steps += 1;
        }
        Ok(())
    }

    /// Brings `worth` up to date, and gives its change.
    fn revalue(&mut self) -> Money {
        let worth = self.view().map_or(Money::ZERO, |view| view.net_worth());
        worth - std::mem::replace(&mut self.worth, worth)
    }
}
