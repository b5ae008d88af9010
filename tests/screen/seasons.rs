//! From one season of a Career to the next, with a kill on either side of the step.

use robot_arena::{CareerOptions, Command as Move, Decision};

use super::*;

fn awaits(game: &Game, decision: Decision) -> bool {
    game.awaited().is_some_and(|awaited| awaited.decision == decision)
}

fn kill_once_saved(has_come: impl Fn(&Game) -> bool, mut game: Pty, home: &Home) -> Game {
    let saved = eventually("the save", || home.saved().filter(&has_come));
    kill(&mut game);
    saved
}

/// With one pick to go in the final of its first season.
fn career_about_to_pause() -> Game {
    let rules = include_str!("../fixtures/short-career.toml").parse().unwrap();
    let mut game = Game::career(7.into(), "Ada".parse().unwrap(), rules, CareerOptions::default()).unwrap();
    loop {
        let before = game.clone();
        game.play(&game.options().pop().unwrap()).unwrap();
        if awaits(&game, Decision::NextSeason) {
            return before;
        }
    }
}

#[test]
fn a_career_that_is_killed_in_its_winter_goes_on_to_the_same_next_one() {
    let home = Home::new();
    home.save(&career_about_to_pause());

    let mut game = home.start("load game-1");
    game.send("c")
        .expect("Let the crew play?")
        .send("y")
        .expect("Coach")
        .send("\r")
        .expect("the winter")
        .send("\r")
        .expect("You go up to Middleweight");
    game.send("\t").expect("leave behind").send("\r").expect("It has 1 of 4");
    let has_room = |game: &Game| game.options().iter().any(|option| matches!(option, Move::Pack { .. }));
    let mut unbroken = kill_once_saved(has_room, game, &home);
    unbroken.play(&Move::Ready {}).unwrap();

    let mut game = home.start("");
    game.expect("Continue").send("\r").expect("the winter").send("\r").expect("The winter");
    game.send("g").expect("the truck has room").send("y").expect("Middleweight, season 2 of 5");
    assert_eq!(kill_once_saved(|game| awaits(game, Decision::Refit), game, &home).view(), unbroken.view());

    home.start("load game-1").expect("Middleweight, season 2 of 5").expect("twist");
    home.assert_verifies();
}
