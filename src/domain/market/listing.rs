//! Keeps the market's coins in step with the rules.

use super::{Coin, news, prices};
use crate::domain::event::Event;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{CoinRules, Rules};
use crate::domain::time::Tick;
use crate::domain::units::{FinePrice, Units};
use crate::domain::world::World;

/// Lists, relists and delists coins, and brings prices within the bounds of these rules.
pub fn follow_rules(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let gone = world.market.listed().filter(|coin| rules.coin(coin.symbol).is_none());
    out.extend(gone.map(|coin| Event::CoinDelisted { coin: coin.symbol }));
    for terms in &rules.coins {
        let coin = match world.market.coin(terms.symbol) {
            Some(known) => relisted(known, terms, rules),
            None => opening(terms, rules, world.tick, dice),
        };
        if world.market.coin(terms.symbol) != Some(&coin) {
            out.push(Event::CoinListed { coin: Box::new(coin) });
        }
    }
    if world.market.story.is_none_or(|story| rules.coin(story.coin).is_none()) {
        out.push(news::plan_story(world.tick, rules, dice));
    }
}

fn relisted(known: &Coin, terms: &CoinRules, rules: &Rules) -> Coin {
    let price = terms.bounded(known.price);
    let earlier = known.history.iter().rev().skip(1).chain(known.history.first().into_iter().cycle());
    let mut history: Vec<_> =
        [&price.quoted()].into_iter().chain(earlier).take(rules.market.history as usize).copied().collect();
    history.reverse();
    Coin { listed: true, price, base: price, flow: Units::ZERO, history, ..known.clone() }
}

/// A new coin, with a chart that was walked backward from its opening price.
fn opening(terms: &CoinRules, rules: &Rules, tick: Tick, dice: &mut dyn Dice) -> Coin {
    dice.select(Purpose::History, terms.key(), 0);
    let price = FinePrice::from(terms.opens_at);
    let earlier =
        |later: &FinePrice| Some(terms.bounded(prices::wander(*later, price, terms, &rules.market, dice)));
    let walk = std::iter::successors(Some(price), earlier).take(rules.market.history as usize);
    let mut history: Vec<_> = walk.map(FinePrice::quoted).collect();
    history.reverse();
    let anchor = terms.anchor_at(tick.0.into(), rules);
    Coin {
        symbol: terms.symbol,
        listed: true,
        price,
        base: price,
        flow: Units::ZERO,
        anchor,
        history,
        house: Units::ZERO,
    }
}
