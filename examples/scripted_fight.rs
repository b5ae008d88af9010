//! A deterministic test of one fight: the referee sets the scene, and scripted dice decide the luck.
//!
//! ```text
//! cargo run --example scripted_fight
//! ```

use std::error::Error;

use robot_arena::{
    Command, Event, Funds, Game, Money, Owner, PlayerId, Power, Purpose, RobotId, Rules, ScriptedDice, Wear,
};

fn add_robot(game: &mut Game, name: &str, power: i64, owner: Owner) -> Result<RobotId, Box<dyn Error>> {
    let power = Power::whole(power);
    game.referee(&Command::AddRobot { name: name.parse()?, power, wear: Wear::ZERO, owner, maker: None })?;
    match game.last_events().first() {
        Some(Event::RobotArrived { robot, .. }) => Ok(robot.id),
        _ => Err("no robot arrived".into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let dice = ScriptedDice::new(&7.into());
    let mut game = Game::with_dice(7.into(), "Ada".parse()?, Rules::default(), dice.clone());
    let robot = add_robot(&mut game, "David", 24, Owner::Me)?;
    let opponent = add_robot(&mut game, "Goliath", 48, Owner::House)?;

    // The chance is 1 in 3, so 0.3 wins. The second draw brings three quarters of the most wear.
    dice.queue_for(PlayerId::PERSON, Purpose::Fight, ["0.3".parse()?, "0.75".parse()?]);
    let bet = Money::whole(100);
    game.play(&Command::Fight { robot, opponent, bet, tournament: None, funds: Funds::Cash })?;

    let Event::Fought { payout, wear, .. } = game.last_events()[0] else {
        return Err("there was no fight".into());
    };
    assert_eq!(payout, Money::whole(300));
    assert_eq!(wear, Wear::whole(10));
    assert_eq!(game.view().me.cash, Money::whole(10_200));
    println!("David won ${payout}, and took {wear} points of wear.");
    Ok(())
}
