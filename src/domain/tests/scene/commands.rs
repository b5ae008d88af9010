//! Short ways to write commands.

use super::{Command, Funds, RobotId, v};

pub fn wait(ticks: u32) -> Command {
    Command::Wait { ticks }
}

pub fn fight(robot: RobotId, opponent: RobotId, bet: &str) -> Command {
    fight_with(robot, opponent, bet, Funds::Cash)
}

pub fn fight_with(robot: RobotId, opponent: RobotId, bet: &str, funds: Funds) -> Command {
    Command::Fight { robot, opponent, bet: v(bet), tournament: None, funds }
}

/// An attempt with a stake of $10.
pub fn fight_in(tournament: &str, robot: RobotId, opponent: RobotId, funds: Funds) -> Command {
    Command::Fight { robot, opponent, bet: v("10"), tournament: Some(v(tournament)), funds }
}

pub fn enter(tournament: &str) -> Command {
    Command::Enter { tournament: v(tournament) }
}

pub fn bid(robot: RobotId, amount: &str) -> Command {
    Command::Bid { robot, amount: v(amount) }
}

pub fn buy(coin: &str, units: &str) -> Command {
    Command::BuyCoin { coin: v(coin), units: Some(v(units)), amount: None }
}

pub fn sell(coin: &str, units: &str) -> Command {
    Command::SellCoin { coin: v(coin), units: Some(v(units)), amount: None }
}

pub fn add_coin(coin: &str, units: &str) -> Command {
    Command::AddCoin { coin: v(coin), units: v(units) }
}

pub fn give_cash(amount: &str) -> Command {
    Command::GiveCash { amount: v(amount) }
}
