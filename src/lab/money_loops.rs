//! Classic rules that print money, found by arithmetic alone.

use super::warning::{Kind, Warning};
use crate::domain::robots::resale_share;
use crate::domain::rules::{CoinRules, Rules, TournamentRules, Upgrade};
use crate::domain::time::Seconds;
use crate::rivals::Strategy;
use crate::rivals::estimate::{Rough, point_value};

/// The gain on a round trip, after fees, from which a coin counts as volatile.
const VOLATILE: f64 = 0.15;
/// A daily drift up to this is lost in a season's noise.
const MILD_DRIFT: f64 = 0.05;

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    let upgrades = rules.upgrades.iter().enumerate().filter_map(|(at, one)| cheap_upgrade(rules, at, one));
    let coins = rules.coins.iter().enumerate().filter_map(|(at, one)| bottomless_coin(rules, at, one));
    let rises = rules.coins.iter().enumerate().filter_map(|(at, one)| sure_rise(rules, at, one));
    let prizes = rules.tournaments.iter().enumerate().filter_map(|(at, one)| free_prize(rules, at, one));
    upgrades.chain(buy_back_loop(rules)).chain(coins).chain(rises).chain(prizes).collect()
}

fn cheap_upgrade(rules: &Rules, at: usize, upgrade: &Upgrade) -> Option<Warning> {
    let cost = upgrade.price.rough() / upgrade.points.map_or(1.0, Rough::rough);
    let value = point_value(rules);
    (rules.reaches(upgrade.day) && cost < value - 0.005).then(|| Warning {
        key: format!("upgrades[{at}].price"),
        message: format!(
            "the upgrade `{}` costs ${cost:.2} a point, and a point resells for ${value:.2} (${} less the average \
             discount). Upgrading and selling prints ${:.2} a point; charge at least ${} a point.",
            upgrade.id,
            rules.robots.price_per_point,
            value - cost,
            rules.robots.price_per_point,
        ),
        kind: Kind::MoneyPrinter(Some(Strategy::UpgradeFlip)),
    })
}

/// With buy-back the stock never runs out, so only the bids' time and penalty hold the loop back.
fn buy_back_loop(rules: &Rules) -> Option<Warning> {
    let (yard, resale) = (&rules.yard, resale_share(rules).rough());
    let best_power = rules.start.robots.iter().copied().fold(yard.power.max, Ord::max);
    let price = best_power.rough() * rules.robots.price_per_point.rough();
    let loop_at = |percent: i32| {
        let share = f64::from(percent) / 100.0;
        let bids = 1.0 / (yard.acceptance.rough() * share * share).min(1.0);
        let cost = share * price * (1.0 + (bids - 1.0) * yard.penalty.rough());
        let time = (bids * yard.seconds.rough() + rules.sale.seconds.rough()).max(Seconds(1).rough());
        (percent, bids, cost, (resale * price - cost) * rules.clock.day_length().rough() / time)
    };
    let loops = (5..=100).map(loop_at).filter(|(.., daily)| daily.is_finite());
    let (percent, bids, cost, daily) = loops.max_by(|a, b| a.3.total_cmp(&b.3))?;
    (yard.buy_back && daily > rules.start.cash.rough()).then(|| Warning {
        key: "yard.buy_back".into(),
        message: format!(
            "bids are nearly free, and a robot can be bought back. Bidding {percent}% for a ${price:.0} robot takes \
             {bids:.1} bids of {} s and costs ${cost:.0}; it resells for ${:.0}, again and again, which prints \
             ${daily:.0} a day. Turn `buy_back` off, or raise `yard.seconds`.",
            yard.seconds.0,
            resale * price,
        ),
        kind: Kind::MoneyPrinter(Some(Strategy::LowBall)),
    })
}

/// The share by which a coin often stands under its anchor.
pub fn usual_dip(rules: &Rules, coin: &CoinRules) -> f64 {
    let market = &rules.market;
    let (swing, shock) = (coin.swing.rough() * market.volatility.rough(), market.shock_size.rough());
    let tick_variance = swing * swing / 3.0 + market.shock_chance.rough() * shock * shock;
    let pull = market.pull.rough();
    // The spread at which noise and pull balance, as far as the floor leaves room for it.
    let room = 1.0 - coin.floor.rough() / coin.opens_at.rough();
    let settled = (tick_variance / (pull * (2.0 - pull))).sqrt();
    (settled / (1.0 + settled)).min(room)
}

/// The pull makes every dip a good bet, and only depth limits how much can be put on it.
fn bottomless_coin(rules: &Rules, at: usize, coin: &CoinRules) -> Option<Warning> {
    let market = &rules.market;
    let (swing, dip) = (coin.swing.rough() * market.volatility.rough(), usual_dip(rules, coin));
    let (pull, fee) = (market.pull.rough(), market.fee.rough());
    let gain = (1.0 - fee) / ((1.0 + fee) * (1.0 - dip)) - 1.0;
    // An order of all the starting cash would hardly move such a price.
    let is_bottomless = coin.depth.is_zero() || coin.depth.rough() > 5.0 * rules.start.cash.rough();
    (is_bottomless && pull > 0.0 && gain > VOLATILE).then(|| Warning {
        key: format!("coins[{at}].depth"),
        message: format!(
            "{} is volatile, and with a depth of {} orders do not move its price. A swing of {:.0}% often leaves it \
             {:.0}% below the anchor that pulls it back, so buying there gains {:.0}% after fees, on any sum, and \
             compounds. Give it a depth of a few hundred dollars, or a smaller swing.",
            coin.symbol,
            coin.depth,
            100.0 * swing,
            100.0 * dip,
            100.0 * gain,
        ),
        kind: Kind::MoneyPrinter(Some(Strategy::BuyFloor)),
    })
}

/// The price follows its anchor, so a steep drift is a gain that takes no judgement.
pub fn sure_rise(rules: &Rules, at: usize, coin: &CoinRules) -> Option<Warning> {
    let drift = coin.drift.rough();
    let days = rules.last_day().map_or(f64::INFINITY, |last| last.0.into());
    let growth = (1.0 + drift).powf(days).min(coin.ceiling.rough() / coin.opens_at.rough());
    (drift > MILD_DRIFT && growth >= 2.0 && rules.market.pull.is_positive()).then(|| Warning {
        key: format!("coins[{at}].drift"),
        message: format!(
            "{} drifts up {:.0}% a day, to {growth:.1} times its opening price, so buying it and waiting prints \
             money. Give it a drift of a few percent at most.",
            coin.symbol,
            100.0 * drift,
        ),
        kind: Kind::MoneyPrinter(Some(Strategy::Market)),
    })
}

/// With a prize for every player, last place is certain money.
fn free_prize(rules: &Rules, at: usize, tournament: &TournamentRules) -> Option<Warning> {
    let players = rules.seats() as usize;
    let least = tournament.prizes.get(..players)?.iter().min()?.rough();
    let attempts = tournament.min_attempts.max(1);
    // At even odds a fight takes a quarter of the most wear.
    let repairs =
        f64::from(attempts) * rules.fight.max_wear.rough() / 4.0 * rules.workshop.repair_per_point.rough();
    let gain = least - tournament.fee.rough() - repairs;
    let is_held = tournament.days.first().is_some_and(|&day| rules.reaches(day));
    (is_held && tournament.follows.is_none() && gain > 0.0).then(|| Warning {
        key: format!("tournaments[{at}].prizes"),
        message: format!(
            "`{}` pays prizes for nothing. With {} prizes and a field of {players}, last place takes ${least:.0}; less \
             the ${:.0} fee and about ${repairs:.0} of repairs after the fewest attempts ({attempts}), turning up \
             prints ${gain:.0}. List fewer prizes than players, or raise the fee.",
            tournament.id,
            tournament.prizes.len(),
            tournament.fee.rough(),
        ),
        kind: Kind::MoneyPrinter(Some(Strategy::PrizeFarm)),
    })
}
