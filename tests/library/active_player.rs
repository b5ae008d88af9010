//! A player who tries a bit of everything, knowing only what the view and the quotes say.

use robot_arena::{Command, Funds, Game, Money, PlaceView, RobotView, View, Wear};

use crate::scene::{WAIT, of};

/// The first of the awaited player's wishes that the rules allow.
pub fn choose(game: &Game) -> Command {
    let view = game.view();
    let mut wishes = Vec::new();
    trade(&view, &mut wishes);
    if let Some(robot) = view.my_robots().max_by_key(|robot| robot.effective) {
        compete(&view, robot, &mut wishes);
    }
    deal(&view, &mut wishes);
    wishes.into_iter().find(|wish| game.quote(wish).is_ok()).unwrap_or(WAIT)
}

fn trade(view: &View, wishes: &mut Vec<Command>) {
    // Orders take no time, so buying and selling in one tick could go on for ever.
    let is_buying = view.tick.0.is_multiple_of(2);
    for coin in &view.coins {
        let symbol = coin.symbol;
        match view.me.wallet.get(&symbol) {
            None if is_buying && coin.price < coin.anchor => {
                wishes.push(Command::BuyCoin { coin: symbol, units: None, amount: Some(Money::whole(100)) });
            }
            Some(&units) if !is_buying && coin.price > coin.anchor => {
                wishes.push(Command::SellCoin { coin: symbol, units: Some(units), amount: None });
            }
            _ => {}
        }
    }
}

fn compete(view: &View, robot: &RobotView, wishes: &mut Vec<Command>) {
    if robot.wear > Wear::whole(40) {
        wishes.push(Command::Repair { robot: robot.id, points: None });
    }
    for tournament in &view.tournaments {
        wishes.push(Command::Enter { tournament: tournament.id });
        for &opponent in &tournament.card {
            wishes.push(Command::Fight {
                robot: robot.id,
                opponent,
                bet: of("10"),
                tournament: Some(tournament.id),
                funds: Funds::Cash,
            });
        }
    }
}

fn deal(view: &View, wishes: &mut Vec<Command>) {
    let mine: Vec<_> = view.my_robots().collect();
    if let Some(spare) = mine.get(3) {
        wishes.push(Command::AcceptOffer { robot: spare.id });
        wishes.push(Command::AskOffer { robot: spare.id });
    }
    let for_sale = view.robots.iter().filter(|robot| matches!(robot.place, PlaceView::Yard { .. }));
    if let Some(cheapest) = for_sale.min_by_key(|robot| robot.price)
        && view.tick.0.is_multiple_of(12)
    {
        wishes.push(Command::Bid { robot: cheapest.id, amount: cheapest.price });
    }
}

pub fn play_to_the_end(game: &mut Game) {
    while !game.is_over() {
        game.play(&choose(game)).unwrap();
    }
}
