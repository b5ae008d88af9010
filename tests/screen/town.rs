//! A Career's day in town.

use robot_arena::{Command as Move, Decision, Rules};

use super::*;

fn on_the_first_morning() -> Home {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "language = 'en'").unwrap();
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), Rules::career());
    game.play(&Move::Ready {}).unwrap();
    home.save(&game);
    home
}

#[test]
fn a_day_is_walked_by_key_and_by_click_and_a_kill_at_a_stop_loses_nothing() {
    let home = on_the_first_morning();
    let mut game = home.start("load game-1");
    game.expect("High Street").send("1").expect("esc leave").send("\x1b");
    // The stables walk on by themselves. The click is on the second row's left building.
    game.expect("any key: skip").expect("go in").send("\x1b[<0;4;11M\x1b[<0;4;11m").expect("esc leave");
    eventually("the second visit", || {
        let steps = home.run_without_a_terminal("replay game-1 --json").stdout;
        let steps: Vec<serde_json::Value> = serde_json::from_slice(&steps).ok()?;
        steps.iter().any(|step| step["actor"] == 0 && step["command"]["stop"] == 4).then_some(())
    });
    kill(&mut game);

    let mut game = home.start("load game-1");
    game.expect("esc leave").send("\x1b").expect("any key: skip").expect("go in");
    game.send("2").expect("esc leave").send("\x1b").expect("g ready");
    assert_exits(game.send("q"));
    assert_eq!(home.saved().unwrap().view().awaiting, Some(Decision::Refit));
    home.assert_verifies();
}
