//! A command's cost, odds and time.

use serde::Serialize;

use crate::domain::decide::{self, Terms};
use crate::domain::ids::Symbol;
use crate::domain::time::Seconds;
use crate::domain::tournament::Points;
use crate::domain::units::{FinePrice, Money, Power, Rate, Units, Wear};

/// What a command would cost, and on what terms. Its JSON form is `run`'s reply to `quote`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Quote {
    /// The cash that leaves at once, or would if a bid were accepted.
    pub cost: Money,
    /// How long it keeps the player busy.
    pub seconds: Seconds,
    #[serde(flatten)]
    pub terms: QuoteTerms,
}

/// The part of a quote that depends on the kind of command.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum QuoteTerms {
    /// A fight, in a tournament or not.
    #[non_exhaustive]
    Fight {
        chance: Rate,
        /// On a win, with the stake.
        payout: Money,
        /// The cash that a win brings back: the payout, less a stake that is not cash.
        paid: Money,
        most_wear: Wear,
        /// What the sponsor adds to a win, if the fight is a bout.
        purse: Option<Money>,
        /// What a win scores, if the fight is an attempt.
        points: Option<Points>,
    },
    /// Asking the house for an offer.
    #[non_exhaustive]
    Offer { lowest: Money, highest: Money },
    /// A bid at the yard.
    #[non_exhaustive]
    Bid {
        chance: Rate,
        /// What it costs if it is rejected.
        penalty: Money,
    },
    /// A repair, an upgrade or a part, and the robot as it would leave the workshop.
    #[non_exhaustive]
    Work {
        power: Power,
        condition: Wear,
        /// To the robot's price.
        adds: Money,
        coins: Option<CoinPayment>,
    },
    /// Buying or selling a coin.
    #[non_exhaustive]
    Order {
        /// Positive either way.
        units: Units,
        /// For one coin, before the fee.
        average_price: FinePrice,
        /// How far it moves the price.
        impact: Rate,
        fee: Money,
        /// The cash that changes hands, fee included.
        total: Money,
        price_after: Money,
    },
    /// A command with no odds to weigh.
    #[non_exhaustive]
    Certain { coins: Option<CoinPayment> },
}

/// The coins that a command would take from a wallet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CoinPayment {
    pub coin: Symbol,
    pub units: Units,
}

impl Quote {
    /// The terms of a request that only looks.
    pub(crate) const FREE: Self =
        Self { cost: Money::ZERO, seconds: Seconds::ZERO, terms: QuoteTerms::Certain { coins: None } };

    pub(super) fn new(quote: &decide::Quote) -> Self {
        let coins = quote.coins_paid().map(|paid| CoinPayment { coin: paid.coin, units: paid.units });
        let terms = match &quote.terms {
            Terms::Fight(fight) => {
                let attempt = fight.attempt.as_ref();
                QuoteTerms::Fight {
                    chance: fight.chance,
                    payout: fight.payout,
                    paid: fight.paid_on_a_win(),
                    most_wear: fight.matchup.most_wear(),
                    purse: fight.sponsorship.map(|backing| backing.purse),
                    points: attempt.map(|attempt| attempt.points_for(fight.funds, fight.bet, fight.payout)),
                }
            }
            Terms::Offer(offer) => QuoteTerms::Offer { lowest: offer.lowest, highest: offer.highest },
            Terms::Bid(bid) => QuoteTerms::Bid { chance: bid.chance, penalty: bid.penalty },
            Terms::Work(work) => {
                QuoteTerms::Work { power: work.power, condition: work.condition, adds: work.adds, coins }
            }
            Terms::Order(order) => QuoteTerms::Order {
                units: order.trade.units.abs(),
                average_price: order.average_price,
                impact: order.impact,
                fee: order.trade.fee,
                total: order.trade.total,
                price_after: order.trade.price.quoted(),
            },
            Terms::Tip(_) | Terms::Pick(_) | Terms::Redraft(_) | Terms::Certain(_) => {
                QuoteTerms::Certain { coins }
            }
        };
        Self { cost: quote.cost, seconds: quote.seconds, terms }
    }
}
