//! What a match pays, won or lost, and what its contracts come to.

use super::division::Stage;
use super::town::contracts;
use crate::domain::decide::Situation;
use crate::domain::event::{Event, Income};
use crate::domain::ids::PlayerId;
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;
use crate::domain::rng::Dice;
use crate::domain::rules::{Benefit, Rules};
use crate::domain::units::Money;
use crate::domain::world::World;

/// A stable's purse for tonight.
pub fn purse(player: &Player, rules: &Rules, has_won: bool) -> Money {
    let Some(town) = rules.town() else { return Money::ZERO };
    let purse =
        player.perks(rules).raise(Benefit::Purse, if has_won { town.purse.won } else { town.purse.lost });
    if has_won { purse + player.stable.tonight.win_bonus } else { purse }
}

/// `world` has the night's results. A stable with the night off is paid as a loser is.
pub(super) fn pay(
    mut world: World,
    rules: &Rules,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let division = world.division.as_deref().ok_or(Refusal::CareerOnly)?;
    let first_event = out.len();
    for player in &world.players {
        let played = division.match_of(player.id);
        let is_paid = match division.stage {
            Stage::Night(_) => true,
            Stage::SemiFinals | Stage::Final => played.is_some(),
            Stage::Exhibition => false,
        };
        if !is_paid {
            continue;
        }
        let has_won = division.results_of(division.stage).any(|result| result.winner == player.id);
        let amount = purse(player, rules, has_won);
        out.push(Event::Earned { player: player.id, amount, from: Income::Purse });
    }
    // A forfeit may come out of the purse, and a reward's robot needs an id of its own.
    world.apply_all(&out[first_event..])?;
    for player in (0..world.players.len() as u32).map(PlayerId) {
        let settled = out.len();
        contracts::settle(Situation::new(&world, rules, player)?, dice, out);
        world.apply_all(&out[settled..])?;
    }
    Ok(())
}
