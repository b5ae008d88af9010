//! Closes tournaments and pays their prizes.

use super::table::{Contender, qualifying_days};
use super::{Edition, Row};
use crate::domain::event::{Event, Reason};
use crate::domain::ids::PlayerId;
use crate::domain::market::Exchange;
use crate::domain::math::mul_div_down;
use crate::domain::rules::{Rules, TournamentRules};
use crate::domain::units::{FinePrice, Money, Units};
use crate::domain::world::World;

/// Pairs rows with the prizes that they take. A row with too few counted attempts is passed over.
pub fn winners<'a>(rules: &'a TournamentRules, table: &'a [Row]) -> impl Iterator<Item = (&'a Row, Money)> {
    table.iter().filter(|row| row.counted >= rules.min_attempts.max(1)).zip(rules.prizes.iter().copied())
}

pub fn settle(world: &World, rules: &Rules, out: &mut Vec<Event>) {
    let now = rules.clock.time_of(world.tick);
    for edition in world.editions.iter().filter(|edition| edition.is_due(rules, now)) {
        let table = world.table(edition);
        out.push(Event::TournamentClosed { tournament: edition.rules.id, table: table.clone() });
        for (place, (row, prize)) in (1..).zip(winners(&edition.rules, &table)) {
            let sharers = sharers(world, edition, row.who);
            let share = Money(mul_div_down(prize.0, 1, sharers.len() as i64));
            sharers
                .into_iter()
                .for_each(|player| pay(world, rules, &edition.rules, player, place, share, out));
        }
    }
}

fn sharers(world: &World, edition: &Edition, who: Contender) -> Vec<PlayerId> {
    match who {
        Contender::Player(player) => vec![player],
        Contender::Team(team) => (world.field(edition).iter())
            .filter(|member| {
                member.team == Some(team) && qualifying_days(&edition.rules, member).next().is_some()
            })
            .map(|member| member.player)
            .collect(),
    }
}

/// What cannot be paid in coins, because the coin is delisted, is paid in cash.
fn pay(
    world: &World,
    rules: &Rules,
    tournament: &TournamentRules,
    player: PlayerId,
    place: u32,
    prize: Money,
    out: &mut Vec<Event>,
) {
    let (exchange, coin) = (Exchange::new(world, rules), tournament.prize_coin);
    let in_coins = prize.times_down(tournament.prize_coin_share);
    let coins = exchange.price(coin).and_then(|price| {
        let units = Units(mul_div_down(in_coins.0, FinePrice::PER_CENT * Units::ONE.0, price.0));
        exchange.add_coins(world.player(player)?, coin, units, Reason::Prize)
    });
    let cash = if coins.is_ok() { prize - in_coins } else { prize };
    out.push(Event::PrizePaid { player, tournament: tournament.id, place, prize, cash });
    out.extend(coins);
}
