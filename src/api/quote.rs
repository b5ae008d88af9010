//! A command's cost, odds and time.

use serde::Serialize;

use super::career::edge::Edges;
use crate::domain::career::night::PickTerms;
use crate::domain::decide::{self, Terms};
use crate::domain::ids::{RobotId, Symbol};
use crate::domain::robots::fight::FightTerms;
use crate::domain::time::Seconds;
use crate::domain::tournament::Points;
use crate::domain::units::{FinePrice, Money, Power, Rate, Units, Wear};
use crate::domain::view::View as SeatView;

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
    /// A fight, in a tournament or not; or a challenge at the pit, which pays no cash.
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
        /// `None` in Classic.
        #[serde(flatten)]
        edges: Option<Edges>,
    },
    /// Sending a robot in for a round. Whoever declares first is quoted against the answer that is best
    /// for the other side's match.
    #[non_exhaustive]
    Round {
        /// Of the round, which is the best of three draws.
        chance: Rate,
        opponent: RobotId,
        opponent_boost: bool,
        #[serde(flatten)]
        edges: Edges,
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
    /// An answer whose deal may fail.
    #[non_exhaustive]
    Gamble { chance: Rate },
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

    pub(super) fn new(seat: &SeatView, quote: &decide::Quote) -> Self {
        let coins = quote.coins_paid().map(|paid| CoinPayment { coin: paid.coin, units: paid.units });
        let terms = match &quote.terms {
            Terms::Fight(fight) => fight_terms(seat, fight, Wear::ZERO),
            Terms::Pit(pit) => fight_terms(seat, &pit.fight, pit.defeat_wear),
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
            Terms::Pick(pick) => round_terms(seat, pick).unwrap_or(QuoteTerms::Certain { coins }),
            Terms::Answer(terms) => terms
                .answer
                .chance
                .map_or(QuoteTerms::Certain { coins }, |chance| QuoteTerms::Gamble { chance }),
            Terms::Tip(_) | Terms::Redraft(_) | Terms::DryRun | Terms::Perk(_) | Terms::Certain(_) => {
                QuoteTerms::Certain { coins }
            }
        };
        Self { cost: quote.cost, seconds: quote.seconds, terms }
    }
}

fn fight_terms(seat: &SeatView, fight: &FightTerms, defeat_wear: Wear) -> QuoteTerms {
    let attempt = fight.attempt.as_ref();
    QuoteTerms::Fight {
        chance: fight.chance,
        payout: fight.payout,
        paid: fight.paid_on_a_win(),
        most_wear: (fight.matchup.most_wear() + defeat_wear).min(fight.matchup.robot.condition()),
        purse: fight.sponsorship.map(|backing| backing.purse),
        points: attempt.map(|attempt| attempt.points_for(fight.funds, fight.bet, fight.payout)),
        edges: Edges::of_fight(seat, fight),
    }
}

fn round_terms(seat: &SeatView, terms: &PickTerms) -> Option<QuoteTerms> {
    let (played, ring) = (terms.played, &terms.played.ring);
    let corner = played.corner_of(seat.me().id)?;
    let mut solver = seat.solver(&played.benches)?;
    let prospect = solver.prospects(ring).into_iter().find(|prospect| prospect.pick == terms.pick)?;
    let (duel, picks) = (solver.duel(), prospect.picks);
    let answer = picks[corner.other().index()];
    let factors = [corner, corner.other()].map(|side| duel.factors(ring, picks, side));
    Some(QuoteTerms::Round {
        chance: prospect.round_chance,
        opponent: played.bench(corner.other()).robots.get(answer.slot.index())?.id,
        opponent_boost: answer.boost,
        edges: Edges::new(&duel.matchup(ring, picks, corner), factors),
    })
}
