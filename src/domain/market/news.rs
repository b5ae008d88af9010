//! News stories, the informant who knows them early, and the stolen phone.

use super::curve::units_worth;
use super::prices::either_way;
use super::{Exchange, Story};
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, Reason};
use crate::domain::ids::Symbol;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Rules, WalletMode};
use crate::domain::time::Tick;
use crate::domain::units::{FinePrice, Money, Rate, Units};
use crate::domain::world::World;

pub fn plan_story(now: Tick, rules: &Rules, dice: &mut dyn Dice) -> Event {
    dice.select(Purpose::News, 0, now.0.into());
    let (gap, size) = (rules.news.gap_ticks, rules.news.size);
    let tick = now.plus(gap.min + dice.below((gap.max - gap.min + 1) as usize) as u32);
    let lots = || rules.coins.iter().flat_map(|coin| std::iter::repeat_n(coin.symbol, coin.news as usize));
    let coin = lots().nth(dice.below(lots().count()));
    let change = either_way(size.min.toward(size.max, dice.unit()), dice);
    Event::StoryPlanned { story: coin.map(|coin| Story { coin, tick, change }) }
}

pub fn break_story(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let exchange = Exchange::new(world, rules);
    if let Some(Story { coin, change, .. }) = world.market.story
        && let Ok(book) = exchange.book(coin)
    {
        let price = book.terms.bounded(book.coin.price.times_down(Rate::ONE + change));
        out.push(Event::StoryBroke { coin, change });
        out.extend(exchange.set_price(coin, price));
    }
    out.push(plan_story(world.tick, rules, dice));
}

/// What the informant asks, in a coin of this price.
pub fn tip_units(rules: &Rules, price: FinePrice) -> Units {
    units_worth(rules.news.tip_price, price).max(Units(1))
}

/// Holds nothing of the story, since anyone may ask for a quote without paying.
#[derive(Debug, Clone)]
pub struct TipTerms {
    pub payment: Event,
}

impl TipTerms {
    pub(in crate::domain) fn resolve(&self, situation: Situation, out: &mut Vec<Event>) {
        out.push(self.payment.clone());
        out.extend(word_of_the_next_story(situation));
    }
}

pub(in crate::domain) fn word_of_the_next_story(situation: Situation) -> Option<Event> {
    let Story { coin, tick, change } = story_of_this_season(situation)?;
    Some(Event::Tipped { player: situation.me.id, coin, rises: change.is_positive(), tick })
}

fn story_of_this_season(Situation { world, rules, .. }: Situation) -> Option<Story> {
    world
        .market
        .story
        .filter(|story| rules.season_end().is_none_or(|end| rules.clock.time_of(story.tick) <= end))
}

pub fn quote_tip(situation: Situation, coin: Symbol) -> Result<Quote, Refusal> {
    let Situation { rules, me, .. } = situation;
    let units = tip_units(rules, situation.exchange().price(coin)?);
    ensure(!me.tipped, || Refusal::AlreadyTipped)?;
    // Payment is checked first, so that only someone able to pay learns whether there is a story.
    let payment = situation.exchange().remove_coins(me, coin, units, Reason::Tip)?;
    story_of_this_season(situation).ok_or(Refusal::NoStory)?;
    Ok(Quote::at_once(Money::ZERO, Terms::Tip(TipTerms { payment })))
}

pub fn steal_phone(world: &World, rules: &Rules, tick: Tick, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    dice.select(Purpose::Theft, 0, tick.0.into());
    if !dice.chance(rules.market.theft_chance) {
        return;
    }
    let victim = world.players.get(dice.below(world.players.len()));
    let Some(victim) = victim.filter(|victim| !world.is_vacant(victim.id)) else { return };
    let emptied = rules.market.wallet == WalletMode::Device;
    out.push(Event::PhoneStolen { player: victim.id, emptied });
    if emptied {
        let exchange = Exchange::new(world, rules);
        out.extend(
            victim
                .wallet
                .iter()
                .flat_map(|held| exchange.remove_coins(victim, held.coin, held.units, Reason::Theft)),
        );
    }
}
