//! The way back for a broke stable: a stake for the day.

use crate::domain::event::Event;
use crate::domain::market::Exchange;
use crate::domain::rules::Rules;
use crate::domain::world::World;

/// Coins count, or parking cash in them overnight would earn it.
pub fn pay(world: &World, rules: &Rules, out: &mut Vec<Event>) {
    let Some(career) = &rules.career else { return };
    let exchange = Exchange::new(world, rules);
    for player in &world.players {
        let amount = career.hardship - player.cash - exchange.wallet_value(player);
        out.extend(amount.is_positive().then_some(Event::HardshipPaid { player: player.id, amount }));
    }
}
