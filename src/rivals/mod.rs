//! The computer's players: a view in, a command out.

use crate::domain::command::{Command, Funds};
use crate::domain::rng::Dice;
use crate::domain::robots::fight::least_bet;
use crate::domain::view::View;

/// A rival's next command. `whims` are the only dice that a rival sees.
pub fn choose(view: &View, whims: &mut dyn Dice) -> Command {
    let (me, rules) = (view.me(), view.rules());
    let Some(robot) = me.robots.iter().max_by_key(|robot| robot.strength()) else {
        return Command::WAIT_A_TICK;
    };
    if robot.wear > robot.condition() {
        return Command::Repair { robot: robot.id, points: None };
    }
    match view.editions().iter().find(|edition| view.attempts_left(edition) > 0 && !edition.card.is_empty()) {
        Some(edition) if edition.entrant(me.id).is_none() => Command::Enter { tournament: edition.rules.id },
        Some(edition) => Command::Fight {
            robot: robot.id,
            opponent: edition.card[whims.below(edition.card.len().min(3))].id,
            bet: least_bet(me, rules, Funds::Cash),
            tournament: Some(edition.rules.id),
            funds: Funds::Cash,
        },
        None => Command::WAIT_A_TICK,
    }
}
