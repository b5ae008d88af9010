//! The limit on the work that one command may set off.
//!
//! While a command takes its time, every other seat and every coin plays on, and all of it is journaled.
//! The limit binds only what is asked for now. Stored rules and recorded steps are never held to it.

use super::MAX_WAIT;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::{Perk, Rules, RulesError};
use crate::domain::time::Seconds;

/// The most turns, of seats and coins together, that may pass during one command.
const MOST_TURNS: i64 = 1_000_000;

/// Refuses a command that would take too long.
pub fn check(rules: &Rules, needs: Seconds) -> Result<(), Refusal> {
    // Most commands would pass even if every second were a turn.
    if needs.0 <= MOST_TURNS / movers(rules) {
        return Ok(());
    }
    let most = longest_command(rules);
    ensure(needs <= most, || Refusal::TooMuchWork { needs, most })
}

/// Refuses rules under which a fight, a bid or a job could never pass [`check`].
pub fn check_rules(rules: &Rules) -> Result<(), RulesError> {
    let most = longest_command(rules);
    if rules.season_end().is_some_and(|end| end <= most) {
        return Ok(());
    }
    let Some(PlayerMove { key, seconds, .. }) =
        moves(rules).into_iter().find(|player_move| player_move.seconds > most)
    else {
        return Ok(());
    };
    let problem = format!(
        "is {}, in which {} players and {} coins could take a turn every {} s. One command may set off at most \
         {MOST_TURNS} turns, so lower it to {}, or have fewer rivals or longer ticks",
        seconds.0,
        rules.seats(),
        rules.coins.len(),
        shortest_turn(rules).0,
        most.0,
    );
    Err(RulesError::new(key, problem))
}

/// At least a tick, so that time can always pass.
pub fn longest_command(rules: &Rules) -> Seconds {
    Seconds(MOST_TURNS * shortest_turn(rules).0 / movers(rules)).max(rules.clock.tick_seconds)
}

/// The most ticks that one wait is sure to be allowed.
pub fn longest_wait(rules: &Rules) -> u32 {
    let ticks = longest_command(rules).0 / rules.clock.tick_seconds.0;
    u32::try_from(ticks).unwrap_or(u32::MAX).min(MAX_WAIT)
}

fn movers(rules: &Rules) -> i64 {
    i64::from(rules.seats()) + rules.coins.len() as i64
}

/// Commands that take no time have a cap of their own, `rivals.instant_commands`.
fn shortest_turn(rules: &Rules) -> Seconds {
    let mut lengths = Vec::new();
    for PlayerMove { seconds, perk, .. } in moves(rules) {
        let makers = rules.robots.makers.iter().filter(|maker| Some(maker.perk) == perk);
        lengths.extend(makers.map(|maker| seconds.shortened_by(maker.size)));
        lengths.push(seconds);
    }
    lengths.into_iter().filter(|&length| length > Seconds::ZERO).fold(rules.clock.tick_seconds, Ord::min)
}

/// Something whose length the rules set, and the perk that shortens it.
struct PlayerMove {
    key: String,
    seconds: Seconds,
    perk: Option<Perk>,
}

fn moves(rules: &Rules) -> Vec<PlayerMove> {
    let player_move = |key: &str, seconds, perk| PlayerMove { key: key.to_owned(), seconds, perk };
    let mut moves = vec![
        player_move("fight.seconds", rules.fight.seconds, None),
        player_move("sale.seconds", rules.sale.seconds, Some(Perk::OfferTime)),
        player_move("yard.seconds", rules.yard.seconds, Some(Perk::BidTime)),
        player_move("workshop.repair_seconds", rules.workshop.repair_seconds, Some(Perk::RepairTime)),
        player_move("workshop.upgrade_seconds", rules.workshop.upgrade_seconds, Some(Perk::UpgradeTime)),
    ];
    for (at, tournament) in rules.tournaments.iter().enumerate() {
        moves.push(player_move(&format!("tournaments[{at}].fight_seconds"), tournament.fight_seconds, None));
    }
    moves
}
