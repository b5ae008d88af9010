//! Closes tournaments and pays their prizes.

use super::table::{Contender, qualifying_days};
use super::{Edition, Points, Row};
use crate::domain::event::{Event, Reason};
use crate::domain::ids::PlayerId;
use crate::domain::market::Exchange;
use crate::domain::math::mul_div_down;
use crate::domain::rules::{Rules, TournamentRules};
use crate::domain::units::{FinePrice, Money, Units};
use crate::domain::world::World;

/// What keeps a row from any prize, whatever its rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// How many more counted attempts it needs.
    Attempts(u32),
    /// The score that it needs.
    Score(Points),
}

pub fn shortfall(rules: &TournamentRules, row: &Row) -> Option<Shortfall> {
    match rules.min_attempts.max(1).saturating_sub(row.counted) {
        0 => (row.score < rules.min_score).then_some(Shortfall::Score(rules.min_score)),
        missing => Some(Shortfall::Attempts(missing)),
    }
}

/// Pairs rows with the prizes that they take. A row that falls short is passed over.
pub fn winners<'a>(rules: &'a TournamentRules, table: &'a [Row]) -> impl Iterator<Item = (&'a Row, Money)> {
    table.iter().filter(|row| shortfall(rules, row).is_none()).zip(rules.prizes.iter().copied())
}

/// One player's prize, or their share of a team's.
#[derive(Debug, Clone, Copy)]
pub struct Award {
    pub player: PlayerId,
    pub place: u32,
    pub prize: Money,
}

/// What an edition pays if it closes on this table.
pub fn awards(world: &World, edition: &Edition, table: &[Row]) -> Vec<Award> {
    let mut awards = Vec::new();
    for (place, (row, prize)) in (1..).zip(winners(&edition.rules, table)) {
        let sharers = sharers(world, edition, row.who);
        let prize = Money(mul_div_down(prize.0, 1, sharers.len() as i64));
        awards.extend(sharers.into_iter().map(|player| Award { player, place, prize }));
    }
    awards
}

pub fn settle(world: &World, rules: &Rules, out: &mut Vec<Event>) {
    let now = rules.clock.time_of(world.tick);
    for edition in world.editions.iter().filter(|edition| edition.is_due(rules, now)) {
        let table = world.table(edition);
        let awards = awards(world, edition, &table);
        out.push(Event::TournamentClosed { tournament: edition.rules.id, table });
        for award in awards {
            pay(world, rules, &edition.rules, award, out);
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
    Award { player, place, prize }: Award,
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
